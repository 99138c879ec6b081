// What each step of the examination does to the brain.
#include <algorithm>
#include <optional>

#include "game/notation.h"
#include "support/text.h"
#include "tools/fivefold/check/examination.h"
#include "tools/fivefold/check/positions.h"
#include "tools/fivefold/check/spelling.h"
#include "tools/fivefold/match/brain_lines.h"

namespace fivefold {
namespace {

std::string free_cells_sentence(const Board& board) {
  std::string text = "Only these cells were free:";
  for (const Cell cell : board.cells_with(Stone::none)) text += " " + format_point(cell);
  return text + ".";
}

// A brain that takes 1 from what it reads may put row 0 at the far end, as Python's lists do.
bool is_off_by_one(const Board& board, Cell move) {
  return board.is_empty(move - Cell{1, 1}) ||
         board.is_empty({(move.x + 1) % board.width(), (move.y + 1) % board.height()}) ||
         (move.y == board.height() && board.is_empty({move.x, 0}));
}

bool is_just_past_edge(const Board& board, Cell move) {
  return !board.contains(move) && board.contains(move - Cell{1, 1});
}

}  // namespace

void Examination::name() {
  if (const std::optional<Diagnosis> fault = file_name_fault(launch_)) dialogue_.note(*fault);
}

// A second process, whose input is closed, shows how soon and in what bytes OK can come.
void Examination::start() {
  dialogue_.launch();
  dialogue_.send(manager_.start_line());
  bool is_ok = manager_.await_ok(after_ms(std::min(settings_.grace_ms(), settings_.start_ms)));
  const RawStart raw = raw_start(launch_, manager_.start_line(), settings_.start_ms);
  is_ok = is_ok || manager_.await_ok(after_ms(settings_.tolerance_ms));

  if (raw.ok_line && !raw.has_line_end) throw dialogue_.finding(advice::kNoLineEnd, *raw.ok_line);
  if (raw.ok_line && !is_ok) {
    throw dialogue_.finding(advice::kUnflushed, "", "OK came only when the brain exited.");
  }
  if (!is_ok) throw dialogue_.finding(advice::kNoOk, manager_.strays());
  if (raw.ok_line && raw.ok_line != "OK") {
    const BrainAdvice& cause = is_ok_line(*raw.ok_line) ? advice::kSpelling : advice::kPaddedOk;
    dialogue_.note(dialogue_.finding(cause, quote(*raw.ok_line)));
  }
  if (raw.ok_line && raw.ms > settings_.turn_ms + settings_.tolerance_ms) {
    dialogue_.note(
        dialogue_.finding(advice::kSlowStart, "OK", "It took " + std::to_string(raw.ms) + " ms."));
  }
}

void Examination::about() {
  manager_.send("ABOUT\n");
  const Instant deadline = after_ms(settings_.grace_ms());
  std::string others;
  while (const std::optional<std::string> line = dialogue_.next_reply(deadline)) {
    if (to_lower(*line).find("name=") != std::string::npos) {
      about_line_ = *line;
      if (!others.empty()) dialogue_.note(dialogue_.finding(advice::kDebugText, others));
      return;
    }
    others += *line + "\n";
    if (is_refusal(*line)) break;
  }
  throw dialogue_.finding(others.empty() ? advice::kNoAbout : advice::kAboutFormat, others);
}

void Examination::info() {
  if (!dialogue_.is_running()) {
    dialogue_.launch();
    dialogue_.send(manager_.start_line());
    manager_.require_ok();
  }
  send_info(manager_.info_lines(), advice::kAnswersInfo);
}

void Examination::folder() {
  manager_.new_process();
  send_info("INFO folder " + dialogue_.folder("my brains") + "\n", advice::kSpacedFolder);
}

// If the brain has an answer to ABOUT, that shows when it has read all before it.
void Examination::send_info(const std::string& lines, const BrainAdvice& if_answered) {
  constexpr std::int64_t kListeningMs = 300;
  manager_.send(lines + (about_line_.empty() ? "" : "ABOUT\n"));
  const Instant deadline = after_ms(about_line_.empty() ? kListeningMs : settings_.start_ms);
  for (std::optional<std::string> line;
       (line = dialogue_.next_reply(deadline)) && line != about_line_;) {
    if (is_refusal(*line) || is_ok_line(*line)) {
      throw dialogue_.finding(if_answered, *line);
    }
    dialogue_.note(dialogue_.finding(advice::kDebugText, *line));
  }
}

// These two take any cell, because the next step can say better what is wrong with it.
void Examination::begin() {
  manager_.ask("BEGIN\n");
}
void Examination::board() {
  manager_.new_process();
  ask_in(short_opening(settings_.kind));
}

Cell Examination::ask_in(const std::vector<Cell>& moves) {
  manager_.set_up(moves);
  return manager_.ask(manager_.board_lines());
}

void Examination::coordinates() {
  manager_.new_process();
  const Cell move = ask_in(crowded_position(settings_.kind, BoardEdge::top));
  const Board& board = manager_.board();
  if (board.is_empty(move)) return;
  const BrainAdvice& cause = board.is_empty({move.y, move.x}) ? advice::kSwapped
                             : is_off_by_one(board, move)     ? advice::kCountedFromOne
                             : board.contains(move)           ? advice::kOccupied
                                                              : advice::kOffBoard;
  Diagnosis finding = manager_.move_finding(cause, free_cells_sentence(board));
  if (&cause == &advice::kOffBoard && is_just_past_edge(board, move) && oversteps_large_board()) {
    finding.advice = &advice::kCountedFromOne;
  }
  throw Diagnosis(finding);
}

// Tells a brain that counts from 1 from one whose board is always Gomocup's 20x20.
bool Examination::oversteps_large_board() {
  CheckSettings large = settings_;
  large.kind.width = large.kind.height = 20;
  MockManager manager(dialogue_, large);
  try {
    manager.new_process();
    manager.set_up(crowded_position(large.kind, BoardEdge::top));
    const Cell move = manager.ask(manager.board_lines());
    return is_just_past_edge(manager.board(), move);
  } catch (const Diagnosis&) {
    return false;
  }
}

void Examination::size() {
  manager_.new_process();
  manager_.accept(ask_in(crowded_position(settings_.kind, BoardEdge::bottom)));
}

// No game here lasts to Black's fifth stone, so there is no five and no foul.
void Examination::play_black(int turns) {
  manager_.set_up({});
  manager_.accept(manager_.ask("BEGIN\n"));
  manager_.play_turns(turns);
}

void Examination::black() {
  manager_.new_process();
  play_black(3);
}

void Examination::white() {
  manager_.new_process();
  manager_.play_turns(3);
}

void Examination::set_up() {
  manager_.new_process();
  manager_.accept(ask_in(short_opening(settings_.kind)));
  manager_.play_turns(1);
}

void Examination::fouls() {
  manager_.new_process();
  manager_.accept(ask_in(crowded_overlines(settings_.kind)));
}

void Examination::overline() {
  manager_.new_process();
  const Cell move = ask_in(overline_or_block());
  if (move == kSixthStone) dialogue_.note(manager_.move_finding(advice::kOverline));
  manager_.accept(move);
}

// Stones that are not removed show best if they fill the board.
void Examination::play_first_game() {
  manager_.new_process();
  if (has_finished("size")) {
    manager_.accept(ask_in(crowded_position(settings_.kind, BoardEdge::top)));
  } else {
    play_black(1);
  }
}

// Whether the brain says OK to a command that it may refuse or, at worst, overlook.
bool Examination::agrees_to(const std::string& request, bool must_answer) {
  manager_.send(request);
  try {
    if (manager_.await_ok(after_ms(settings_.grace_ms()))) return true;
    if (must_answer) dialogue_.note(dialogue_.finding(advice::kNoUnknown, manager_.strays()));
  } catch (Diagnosis& finding) {
    if (finding.advice == &advice::kSizeRefused) return false;
    if (finding.advice != &advice::kCrash) throw;
    has_crashed_ = true;
    finding.advice = &advice::kNoUnknown;
    if (must_answer) dialogue_.note(finding);
  }
  return false;
}

// It takes more moves than the first game has left cells free.
void Examination::play_second_game() {
  manager_.send(manager_.info_lines());
  play_black(3);
}

void Examination::restart() {
  play_first_game();
  if (agrees_to("RESTART\n", true)) play_second_game();
}

// The runner launches a brain anew, without blame, if it fails a repeated START.
void Examination::new_game() {
  play_first_game();
  if (agrees_to(manager_.start_line(), false)) play_second_game();
}

void Examination::takeback() {
  if (checkup_.has(advice::kNoUnknown)) return;  // it would only be waited for again
  manager_.new_process();
  const Cell move = manager_.ask("BEGIN\n");
  if (agrees_to("TAKEBACK " + format_point(move) + "\n", true)) manager_.play_turns(1);
}

void Examination::line_ends() {
  manager_.new_process("\r\n");
  if (has_finished("set-up")) manager_.accept(ask_in(short_opening(settings_.kind)));
  manager_.play_turns(1);
}

void Examination::judge() {
  dialogue_.launch("\r\n");
  manager_.set_up({});
  dialogue_.send(manager_.start_line() + manager_.info_lines() + manager_.board_lines());
  manager_.require_ok();
  manager_.accept(manager_.await_move());
  manager_.play_turns(1);
}

void Examination::clock() {
  constexpr std::int64_t kLongTurnMs = 30'000;
  manager_.new_process();
  const Cell centre = manager_.board().centre();
  manager_.place(centre);
  try {
    manager_.ask("INFO timeout_turn " + std::to_string(kLongTurnMs + settings_.turn_ms) +
                 "\nINFO time_left " + std::to_string(settings_.turn_ms) + "\nTURN " +
                 format_point(centre) + "\n");
  } catch (Diagnosis& finding) {
    if (finding.advice == &advice::kLate) finding.advice = &advice::kTimeLeft;
    throw;
  }
}

void Examination::end() {
  manager_.new_process();
  manager_.send("END\n");
  const Instant deadline = after_ms(settings_.grace_ms());
  try {
    while (const std::optional<std::string> line = dialogue_.next_reply(deadline)) {
      dialogue_.note(dialogue_.finding(advice::kUntidyEnd, *line));
    }
  } catch (const Diagnosis& finding) {
    if (finding.advice == &advice::kCrash) return;  // it has exited
    throw;
  }
  if (!dialogue_.await_exit(after_ms(settings_.tolerance_ms))) {
    throw dialogue_.finding(advice::kIgnoresEnd);
  }
  dialogue_.note(
      dialogue_.finding(advice::kUntidyEnd, "", "It exited only when its input was closed."));
}

// The last words of a crash have been shown with it.
void Examination::quiet() {
  const std::optional<Diagnosis> finding = dialogue_.standard_error(
      runs_under_wine(launch_) ? advice::kWineError : advice::kStandardError);
  if (finding && !has_crashed_) dialogue_.note(*finding);
}

}  // namespace fivefold
