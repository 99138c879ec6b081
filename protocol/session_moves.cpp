// The steps that commands share: reading a block, taking up a position and answering with a move.
#include <algorithm>
#include <utility>

#include "book/book.h"
#include "engine/memory_plan.h"
#include "protocol/report_lines.h"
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

GameState Session::position_after(std::span<const Cell> moves) const {
  GameState position = engine_.position();
  position.clear();
  for (const Cell cell : moves) position.play(cell);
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
  const auto complain = [&](const std::string& text) { send(message_line(text)); };
  for (const std::string& text : std::exchange(ini_complaints_, {})) complain(text);
  for (const auto& [key, text] : std::exchange(info_complaints_, {})) complain(text);
  if (!rule_error_.empty()) throw InputError(rule_error_);
  return {inbox_.hurry(), request_start_};
}

// A book that cannot be used must not cost a game. One for another game is kept for later.
void Session::check_book(const Board& board) {
  Options options = engine_.options();
  if (!options.book) return;
  std::string complaint;
  try {
    options.book->require_kind(kind_of(options.rule, board));
  } catch (const InputError& error) {
    complaint = error.what();
  }
  if (!book_fits(options)) {
    complaint = std::exchange(options.book, nullptr)->name() + " does not fit in max_memory";
    engine_.set_options(options);
  }
  if (!complaint.empty() && complaint != book_complaint_)
    send(message_line("book ignored: " + complaint));
  book_complaint_ = complaint;
}

void Session::answer_with_move(GameState position, MoveRequest request,
                               std::optional<Balance> balance) {
  // The first depths pass too quickly to be read.
  constexpr Milliseconds kQuietTime{250};
  const Board board = position.board();
  request.reporter = [&](const Report& report) {
    send_report(report, board, report.elapsed >= kQuietTime);
  };
  check_book(board);
  if (is_yixin_board_) request.book_use = database_.book_use();
  const Situation situation = position.situation(engine_.options().rule);
  Report report;
  try {
    report = balance ? engine_.balance_in(std::move(position), *balance, request)
                     : engine_.move_in(std::move(position), request);
  } catch (const InputError& error) {
    if (!is_yixin_board_) throw;
    // This GUI only logs an ERROR and waits on. A point off the board makes it end the game.
    send(std::string("ERROR ") + error.what());
    send_answer(format_point({board.width(), board.height()}));
    return;
  }
  if (engine_.options().player == PlayerKind::search) send_report(report, board, true);
  if (is_yixin_board_ && !balance)
    send_all(database_.note_search(situation, report, request.analyse));
  send_answer(
      format_points(std::span(report.best.front().moves).first(balance ? balance->stones : 1)));
  opponent_is_thinking_ = !request.analyse;
}

void Session::send_report(const Report& report, const Board& board, bool with_messages) {
  const CellNames names = is_yixin_board_ ? CellNames::yixin_board : CellNames::usual;
  send_all(detail_lines(report, engine_.options().show_detail));
  if (with_messages) send_all(message_lines(report, board, names));
}

// A request that was piped in behind this one starts its clock now.
void Session::send_answer(const std::string& line) {
  send(line);
  request_start_ = Clock::now();
}

}  // namespace fivefold
