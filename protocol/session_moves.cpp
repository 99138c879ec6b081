// The steps that commands share: reading a block, taking up a position and answering with a move.
#include <algorithm>
#include <utility>

#include "protocol/session.h"
#include "support/input_error.h"

namespace fivefold {

// Reads on to DONE whatever goes wrong, so that a bad block gets one ERROR and no more.
void Session::read_block(const std::function<void(std::string_view)>& take_line) {
  std::string first_error;
  int count = 0;
  while (const std::optional<InputLine> line = inbox_.take()) {
    const Phrase phrase = split_phrase(line->text);
    if (phrase.word == "done") {
      request_start_ = std::max(request_start_, line->arrival);
      if (!first_error.empty()) throw InputError(first_error);
      return;
    }
    if (phrase.word == "info") {
      on_info(phrase.rest);
    } else if (first_error.empty()) {
      try {
        require_whole(*line);
        if (++count > kMaxCells) throw InputError("more stones than any board holds");
        take_line(line->text);
      } catch (const InputError& error) {
        first_error = error.what();
      }
    }
  }
  throw InputError("the block ends without DONE");
}

std::vector<Cell> Session::read_points() {
  std::vector<Cell> cells;
  read_block([&](std::string_view line) { cells.push_back(parse_point(line)); });
  return cells;
}

GameState Session::read_position() {
  std::vector<Placement> stones;
  read_block([&](std::string_view line) { stones.push_back(parse_placement(line)); });
  GameState position = engine_.position();
  position.set_up(stones);
  return position;
}

void Session::adopt(GameState position) {
  engine_.set_position(std::move(position));
  opponent_is_thinking_ = false;
}

void Session::start_game(GameState position) {
  adopt(std::move(position));
  engine_.reset_clock();
  // Yixin-Board sends START before every position, and has yxhashclear for this.
  if (!is_yixin_board_) engine_.forget();
  send("OK");
}

// INFO has no reply, so what was wrong with the settings is said now.
MoveRequest Session::open_request() {
  for (const std::string& text : std::exchange(ini_complaints_, {})) send("MESSAGE " + text);
  for (const auto& [key, text] : std::exchange(info_complaints_, {})) send("MESSAGE " + text);
  if (!rule_error_.empty()) throw InputError(rule_error_);
  return {inbox_.hurry(), request_start_};
}

void Session::answer_with_move(GameState position, MoveRequest request) {
  const Report report = engine_.move_in(std::move(position), request);
  send_answer(format_point(report.best.front().moves.front()));
  opponent_is_thinking_ = !request.analyse;
}

// A request that was piped in behind this one starts its clock now.
void Session::send_answer(const std::string& line) {
  send(line);
  request_start_ = Clock::now();
}

}  // namespace fivefold
