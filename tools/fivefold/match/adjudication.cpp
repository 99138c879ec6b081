#include "tools/fivefold/match/adjudication.h"

#include <algorithm>
#include <cstdlib>

#include "support/text.h"
#include "tools/fivefold/match/summary.h"

namespace fivefold {
namespace {

// A winning score of 500 changes 1% of the results, mostly in renju, and saves hardly more time.
// A third as many plies for the draw changes 0.4%.
constexpr Score kWinningScore = 600;
constexpr int kPliesToAgreeOnWin = 4;
constexpr Score kLevelScore = 30;
constexpr int kPliesToAgreeOnDraw = 30;
constexpr int kFewestStonesForDraw = 100;  // many a game is level until it is won

// In lower case: "35", "+35", "-m8", or Rapfi's "+m*" for a win from its database.
std::optional<Score> parse_message_score(std::string_view word) {
  if (word.starts_with("+m")) return kWin;
  if (word.starts_with("-m")) return -kWin;
  const std::optional<std::int64_t> points = parse_integer(word);
  if (!points) return std::nullopt;
  return static_cast<Score>(std::clamp<std::int64_t>(*points, -kWin, kWin));
}

std::string share_in_words(double part, double whole) {
  return format_decimals(whole > 0 ? 100 * part / whole : 0, 1) + "%";
}

}  // namespace

std::optional<Score> score_in_message(std::string_view message) {
  std::string text = to_lower(message);
  std::ranges::replace(text, ':', ' ');  // Rapfi 2021 writes "Eval: 35"
  const std::vector<std::string_view> words = split_words(text);
  const auto after = [&](std::string_view key) {
    const auto found = std::ranges::find(words, key);
    return words.end() - found > 1 ? found[1] : std::string_view();
  };
  const bool is_side_line = !after("multipv").empty() && after("multipv") != "1";
  if (after("depth").empty() || !after("[pondering]").empty() || is_side_line) return std::nullopt;
  return parse_message_score(after("eval").empty() ? after("ev") : after("eval"));
}

void Adjudicator::add(int stones, std::optional<Score> score) {
  stones_ = stones;
  const Score for_black = stones % 2 == 1 ? score.value_or(0) : -score.value_or(0);
  black_wins_ = for_black >= kWinningScore ? black_wins_ + 1 : 0;
  white_wins_ = for_black <= -kWinningScore ? white_wins_ + 1 : 0;
  drawn_ = score && std::abs(for_black) <= kLevelScore ? drawn_ + 1 : 0;
}

std::optional<Outcome> Adjudicator::verdict() const {
  if (black_wins_ >= kPliesToAgreeOnWin) return Outcome::black_won;
  if (white_wins_ >= kPliesToAgreeOnWin) return Outcome::white_won;
  if (drawn_ >= kPliesToAgreeOnDraw && stones_ >= kFewestStonesForDraw) return Outcome::draw;
  return std::nullopt;
}

void AdjudicationTrial::add(const GameResult& result) {
  if (is_forfeit(result.reason) || result.reason == Reason::adjudicated) {
    ++left_out_;
    return;
  }
  Adjudicator adjudicator;
  std::optional<Outcome> verdict;
  for (int i = result.opening_length; i < std::ssize(result.moves); ++i) {
    if (!verdict) verdict = adjudicator.verdict();
    const auto ms = static_cast<double>(result.moves[i].ms);
    ms_ += ms;
    if (verdict) saved_ms_ += ms;
    adjudicator.add(i + 1, score_in_message(result.moves[i].comment));
  }
  ++games_;
  if (verdict) ++ended_early_;
  if (verdict && verdict != result.outcome) ++changed_;
}

std::string AdjudicationTrial::summary() const {
  const auto count = [&](std::int64_t part) {
    return std::to_string(part) + " (" +
           share_in_words(static_cast<double>(part), static_cast<double>(games_)) + ")\n";
  };
  return "Games played to the end:  " + std::to_string(games_) + "\n" +
         (left_out_ == 0 ? "" : "Other games, left out:    " + std::to_string(left_out_) + "\n") +
         "Would have ended early:   " + count(ended_early_) +
         "With another result:      " + count(changed_) +
         "Thinking time saved:      " + share_in_words(saved_ms_, ms_) + "\n";
}

}  // namespace fivefold
