// The commands that Yixin-Board adds for analysis.
#include <algorithm>
#include <utility>

#include "game/renju.h"
#include "protocol/session.h"
#include "support/input_error.h"
#include "support/text.h"

namespace fivefold {
namespace {

std::string two_digits(int number) {
  return std::to_string(100 + number).substr(1);
}

}  // namespace

void Session::on_yxshowinfo(std::string_view) {
  is_yixin_board_ = true;
  send("MESSAGE INFO MAX_THREAD_NUM " + std::to_string(kMaxThreads));
  send("MESSAGE INFO MAX_HASH_SIZE " + std::to_string(kMaxHashSizeLog2));
}

void Session::on_yxboard(std::string_view) {
  adopt(read_position());
}

// The inbox has already ended the search that this was meant for.
void Session::on_yxstop(std::string_view) {
  opponent_is_thinking_ = false;
}

void Session::on_yxnbest(std::string_view count) {
  const std::int64_t lines = parse_integer(count).value_or(0);
  if (lines < 1) throw InputError("expected a number of moves from 1 up, not " + quote(count));
  analyse(static_cast<int>(std::min<std::int64_t>(lines, kMaxCells)));
}

void Session::on_yxsearchdefend(std::string_view) {
  analyse(kMaxCells);
}

// The GUI waits for a move, and without one it would discard the next real one.
void Session::on_yxbalance(std::string_view) {
  send("MESSAGE Fivefold does not search for balance; it gives the best move");
  analyse(1);
}

void Session::analyse(int line_count) {
  MoveRequest request = open_request();
  request.line_count = line_count;
  request.analyse = true;
  answer_with_move(engine_.position(), std::move(request));
}

void Session::on_yxshowforbid(std::string_view) {
  const Board& board = engine_.position().board();
  std::string points;
  for (const Cell cell : board.cells_with(Stone::none)) {
    if (is_forbidden(board, engine_.options().rule, cell, Colour::black)) {
      points += two_digits(cell.x) + two_digits(cell.y);
    }
  }
  send("FORBID " + points + ".");
}

void Session::on_yxhashclear(std::string_view) {
  engine_.forget();
}

void Session::on_yxblock(std::string_view) {
  std::vector<Cell> barred = engine_.barred();
  for (const Cell cell : read_points()) {
    engine_.position().require_on_board(cell);
    if (std::find(barred.begin(), barred.end(), cell) == barred.end()) barred.push_back(cell);
  }
  engine_.set_barred(std::move(barred));
}

void Session::on_yxblockundo(std::string_view) {
  std::vector<Cell> barred = engine_.barred();
  for (const Cell cell : read_points()) std::erase(barred, cell);
  engine_.set_barred(std::move(barred));
}

void Session::on_yxblockreset(std::string_view) {
  engine_.set_barred({});
}

// The GUI sends these after every move without being asked to, so UNKNOWN would fill its log.
void Session::on_needless(std::string_view) {
  in_foreign_block_ = true;
}

// The GUI never waits for the database, but its user should know that nothing happened.
void Session::on_database(std::string_view) {
  in_foreign_block_ = true;
  send("MESSAGE Fivefold has no database: nothing was read or stored");
}

// The whole comment comes again with every keystroke.
void Session::on_comment(std::string_view comment) {
  in_foreign_block_ = true;
  if (!std::exchange(has_had_comment_, true)) on_database(comment);
}

}  // namespace fivefold
