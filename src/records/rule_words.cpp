#include "records/rule_words.h"

#include <algorithm>
#include <array>
#include <string>

#include "support/text.h"

namespace fivefold {
namespace {

struct RuleWords {
  std::optional<Rule> rule;
  std::string_view words;  // where one starts with another, the longer comes first
};

// The earlier rule prevails, so "Standard Renju" and "Free Renju" are renju.
constexpr auto kRuleWords = std::to_array<RuleWords>({
    {Rule::renju, "renju rif soosyrv soosorv yamaguchi taraguchi tarannikov sakata jonsson"},
    {Rule::caro, "caro"},
    {Rule::standard, "standard"},
    {Rule::freestyle, "freestyle free fastgame"},
    {std::nullopt, "gomoku gomocup rules rule style opening swap league classic international"},
});

// Removes the first word, and returns its row of the table, or the end if it is in none.
auto take_rule_word(std::string_view& letters) {
  return std::find_if(kRuleWords.begin(), kRuleWords.end(), [&](const RuleWords& row) {
    for (const std::string_view word : split_words(row.words)) {
      if (!letters.starts_with(word)) continue;
      letters.remove_prefix(word.size());
      return true;
    }
    return false;
  });
}

}  // namespace

std::optional<Rule> rule_from_words(std::string_view words) {
  constexpr std::size_t kLongest = 200;
  if (words.size() > kLongest) return std::nullopt;
  std::string letters = to_lower(words);
  std::erase_if(letters, [](char c) { return !is_letter(c); });
  auto best = kRuleWords.end() - 1;
  for (std::string_view rest = letters; !rest.empty();) {
    const auto row = take_rule_word(rest);
    if (row == kRuleWords.end()) return std::nullopt;
    best = std::min(best, row);
  }
  return best->rule;
}

}  // namespace fivefold
