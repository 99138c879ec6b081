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

void Session::on_yxbalanceone(std::string_view target) {
  balance(1, target);
}

void Session::on_yxbalancetwo(std::string_view target) {
  balance(2, target);
}

// The GUI waits for the stones, so no target may be refused.
void Session::balance(int stones, std::string_view target) {
  const auto score = static_cast<Score>(std::clamp<std::int64_t>(
      parse_integer(target).value_or(kDraw), -kMaxEvaluation, kMaxEvaluation));
  MoveRequest request = open_request();
  request.analyse = true;
  answer_with_move(engine_.position(), std::move(request), Balance{stones, score});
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

// The GUI sends this after every move without being asked to, so UNKNOWN would fill its log.
void Session::on_needless(std::string_view) {
  in_foreign_block_ = true;
}

// Without a database, the points that may follow are passed over.
void Session::on_database(const Phrase& command) {
  if (!database_.reads_moves_after(command.word)) return send_all(database_.answer(command));
  in_foreign_block_ = false;
  const GameState position = position_after(read_points());
  check_book(position.board());
  send_all(database_.answer(command, position.situation(engine_.options().rule)));
}

}  // namespace fivefold
