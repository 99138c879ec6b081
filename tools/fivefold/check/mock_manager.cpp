#include "tools/fivefold/check/mock_manager.h"

#include <algorithm>

#include "game/notation.h"
#include "game/renju.h"
#include "support/text.h"
#include "tools/fivefold/check/spelling.h"

namespace fivefold {
namespace {

// Long enough for a line that follows an answer to arrive, and for engines that print their move a
// moment before they listen again.
constexpr std::int64_t kAfterthoughtMs = 15;

// Enough that the turn limit is the one that binds.
std::int64_t game_ms(const CheckSettings& settings) {
  return std::max<std::int64_t>(180'000, 100 * settings.turn_ms);
}

}  // namespace

MockManager::MockManager(Dialogue& dialogue, const CheckSettings& settings)
    : dialogue_(dialogue), settings_(settings), board_(settings.kind.width, settings.kind.height) {}

std::string MockManager::info_lines() const {
  const auto info = [](const std::string& key, std::int64_t value) {
    return "INFO " + key + " " + std::to_string(value) + "\n";
  };
  return info("timeout_turn", settings_.turn_ms) + info("timeout_match", game_ms(settings_)) +
         info("max_memory", settings_.memory_mb << 20) + info("game_type", 1) +
         info("rule", rule_number(settings_.kind.rule)) + "INFO folder " +
         dialogue_.folder("brains") + "\n" + info("time_left", game_ms(settings_));
}

void MockManager::send(const std::string& lines) {
  strays_.clear();
  const Instant deadline = after_ms(kAfterthoughtMs);
  while (const std::optional<std::string> line = dialogue_.next_reply(deadline)) {
    if (move_in_line(*line)) throw dialogue_.finding(advice::kSecondMove, *line);
    strays_ += *line + "\n";
  }
  note_strays();
  dialogue_.send(lines);
}

void MockManager::note_strays() {
  if (!strays_.empty()) dialogue_.note(dialogue_.finding(advice::kDebugText, strays_));
  strays_.clear();
}

bool MockManager::await_ok(Instant deadline) {
  while (const std::optional<std::string> line = dialogue_.next_reply(deadline)) {
    if (is_refusal(*line)) throw dialogue_.finding(advice::kSizeRefused, *line);
    if (is_ok_line(*line)) {
      note_strays();
      return true;
    }
    strays_ += *line + "\n";
  }
  return false;
}

void MockManager::require_ok() {
  if (!await_ok(after_ms(settings_.start_ms))) throw dialogue_.finding(advice::kNoOk, strays_);
}

void MockManager::new_process(const std::string& line_end) {
  dialogue_.launch(line_end);
  strays_.clear();
  set_up({});
  dialogue_.send(start_line());
  require_ok();
  send(info_lines());
}

void MockManager::set_up(const std::vector<Cell>& moves) {
  board_ = Board(board_.width(), board_.height());
  moves_.clear();
  for (const Cell cell : moves) place(cell);
}

void MockManager::place(Cell cell) {
  board_.set(cell, stone_of(to_move()));
  moves_.push_back(cell);
}

Cell MockManager::ask(const std::string& request) {
  send(request);
  return await_move();
}

// It listens beyond the limit, to tell a slow brain from a silent one.
Cell MockManager::await_move() {
  const Instant asked = after_ms(0);
  const Instant deadline =
      after_ms(settings_.turn_ms + settings_.tolerance_ms + settings_.grace_ms());
  while (const std::optional<std::string> line = dialogue_.next_reply(deadline)) {
    if (const std::optional<Cell> move = move_in_line(*line)) {
      move_line_ = *line;
      note_strays();
      if (*line != format_point(*move)) dialogue_.note(move_finding(advice::kSpelling));
      judge_time(ms_since(asked));
      dialogue_.check_memory();
      return *move;
    }
    if (is_refusal(*line)) throw dialogue_.finding(advice::kNoMove, *line);
    if (is_misspelt_move(*line)) throw dialogue_.finding(advice::kMoveFormat, *line);
    strays_ += *line + "\n";
  }
  throw explain_silence();
}

void MockManager::judge_time(std::int64_t ms) {
  const std::string detail = "It took " + std::to_string(ms) + " ms, with " +
                             std::to_string(settings_.turn_ms) + " ms allowed and " +
                             std::to_string(settings_.tolerance_ms) + " ms of tolerance.";
  if (ms > settings_.turn_ms + settings_.tolerance_ms) throw move_finding(advice::kLate, detail);
  if (ms > settings_.turn_ms) dialogue_.note(move_finding(advice::kNearlyLate, detail));
}

// A brain that has passed over the request exits on END, and one that has kept its move in a buffer
// lets it out. One that does neither is still thinking.
Diagnosis MockManager::explain_silence() {
  Diagnosis silence = dialogue_.finding(advice::kNoMove, strays_);
  dialogue_.send("END\n");
  const Instant deadline = after_ms(settings_.tolerance_ms / 2);
  try {
    while (const std::optional<std::string> line = dialogue_.next_reply(deadline)) {
      if (!move_in_line(*line)) continue;
      const BrainAdvice& cause = move_line_.empty() ? advice::kUnflushed : advice::kLate;
      return {&cause, silence.sent, "", "The move " + *line + " came only after END was sent."};
    }
    const std::int64_t ms = settings_.turn_ms + settings_.tolerance_ms + settings_.grace_ms();
    silence.detail = "After " + std::to_string(ms) +
                     " ms it was still busy: it thinks far too long, or is in an endless loop.";
  } catch (const Diagnosis&) {
    silence.detail = "It went on to wait for the next command.";
  }
  return silence;
}

Diagnosis MockManager::move_finding(const BrainAdvice& advice, const std::string& detail) const {
  return dialogue_.finding(advice, move_line_, detail);
}

void MockManager::accept(Cell move) {
  if (!board_.contains(move)) {
    throw move_finding(
        advice::kOffBoard,
        "The last cell is " + format_point({board_.width() - 1, board_.height() - 1}) + ".");
  }
  if (!board_.is_empty(move)) throw move_finding(advice::kOccupied);
  if (is_forbidden(board_, settings_.kind.rule, move, to_move())) {
    throw move_finding(advice::kForbidden,
                       "The foul: " + std::string(foul_name(renju_foul(board_, move))) + ".");
  }
  place(move);
}

// The next free cell in reading order is the likeliest to trip a brain that loses a stone.
void MockManager::play_turns(int count) {
  for (; count > 0 && board_.count(Stone::none) >= 2; --count) {
    const std::vector<Cell> free = board_.cells_with(Stone::none);
    const Cell last = moves_.empty() ? board_.centre() : moves_.back();
    const auto next = std::lower_bound(free.begin(), free.end(), last);
    const Cell cell = next == free.end() ? free.front() : *next;
    place(cell);
    accept(ask("TURN " + format_point(cell) + "\n"));
  }
}

}  // namespace fivefold
