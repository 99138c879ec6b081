// Yixin-Board's commands for the Swap2 and Soosorv openings. The GUI waits for each answer.
#include <algorithm>
#include <optional>
#include <utility>

#include "protocol/session.h"
#include "support/input_error.h"
#include "support/text.h"

namespace fivefold {
namespace {

// The GUI's default level has no clock, and it does not show that a decision is being made.
constexpr Milliseconds kLongestDecision{3000};

// While this exists, the engine's moves have this time limit.
class TurnLimit {
 public:
  TurnLimit(Engine& engine, Milliseconds limit)
      : engine_(engine), usual_(engine.options().timeout_turn) {
    set(limit);
  }
  ~TurnLimit() { set(usual_); }
  TurnLimit(const TurnLimit&) = delete;
  TurnLimit& operator=(const TurnLimit&) = delete;

 private:
  void set(std::optional<Milliseconds> limit) {
    Options options = engine_.options();
    options.timeout_turn = limit;
    engine_.set_options(options);
  }

  Engine& engine_;
  std::optional<Milliseconds> usual_;
};

// While this exists, the engine may play only these cells.
class OnlyCells {
 public:
  OnlyCells(Engine& engine, const Board& board, const std::vector<Cell>& cells)
      : engine_(engine), usual_(engine.barred()) {
    std::vector<Cell> barred = board.cells_with(Stone::none);
    for (const Cell cell : cells) std::erase(barred, cell);
    engine.set_barred(std::move(barred));
  }
  ~OnlyCells() { engine_.set_barred(std::move(usual_)); }
  OnlyCells(const OnlyCells&) = delete;
  OnlyCells& operator=(const OnlyCells&) = delete;

 private:
  Engine& engine_;
  std::vector<Cell> usual_;
};

Milliseconds decision_time(const Options& options) {
  constexpr int kShareOfMatch = 20;
  const Milliseconds time =
      std::min(options.timeout_turn.value_or(kLongestDecision), kLongestDecision);
  if (options.timeout_match == Milliseconds(0)) return time;
  const Milliseconds left = options.time_left.value_or(options.timeout_match);
  return std::clamp(left / kShareOfMatch, Milliseconds(0), time);
}

void require_stones(std::size_t count, std::size_t expected) {
  if (count == expected) return;
  throw InputError("this step needs " + std::to_string(expected) + " stones, not " +
                   std::to_string(count));
}

int fifths_in(std::string_view text) {
  return static_cast<int>(integer_in_range(text, 1, SoosorvChooser::kMostFifths));
}

std::string spaced_point(Cell cell) {
  return std::to_string(cell.x) + " " + std::to_string(cell.y);
}

std::string yes_or_no(bool answer) {
  return answer ? "YES" : "NO";
}

}  // namespace

void Session::send_stones(const std::string& rule, int first_number,
                          const std::vector<Cell>& stones) {
  for (const Cell cell : stones) {
    send_answer("MESSAGE " + rule + " MOVE" + std::to_string(first_number++) + " " +
                spaced_point(cell));
  }
}

std::vector<Cell> Session::decide_swap2(GameState position, int stone_count) {
  require_stones(position.stone_count(), stone_count);
  opponent_is_thinking_ = false;
  const TurnLimit limit(engine_, decision_time(engine_.options()));
  return engine_.swap2_in(std::move(position), open_request());
}

void Session::on_yxswap2step1(std::string_view) {
  send_stones("SWAP2", 1, decide_swap2(position_after({}), 0));
}

// After a NO the GUI asks for White's move anew.
void Session::on_yxswap2step2(std::string_view) {
  const std::vector<Cell> stones = decide_swap2(engine_.position(), 3);
  if (stones.size() == 2) {
    send_stones("SWAP2", 4, stones);
  } else {
    send_answer("MESSAGE SWAP2 SWAP1 " + yes_or_no(stones.empty()));
  }
}

void Session::on_yxswap2step3(std::string_view) {
  send_answer("MESSAGE SWAP2 SWAP2 " + yes_or_no(decide_swap2(engine_.position(), 5).empty()));
}

// The GUI sends the position again before it asks for a move, so none need be kept.
SoosorvChooser Session::soosorv_chooser() {
  opponent_is_thinking_ = false;
  const Milliseconds time = decision_time(engine_.options());
  return SoosorvChooser(
      [this, time](const GameState& position, const std::vector<Cell>& cells, int shares) {
        const TurnLimit limit(engine_, time / shares);
        const OnlyCells only(engine_, position.board(), cells);
        MoveRequest request = open_request();
        request.start = Clock::now();
        request.analyse = true;
        return engine_.move_in(position, request).best.front();
      });
}

GameState Session::read_opening(int stone_count) {
  const std::vector<Cell> moves = read_points();
  require_stones(moves.size(), stone_count);
  return position_after(moves);
}

void Session::on_yxsoosorvstep1(std::string_view) {
  send_stones("SOOSORV", 1, soosorv_chooser().opening(position_after({}), random_));
}

void Session::on_yxsoosorvstep2(std::string_view) {
  const GameState position = read_opening(3);
  send_answer("MESSAGE SOOSORV SWAP1 " + yes_or_no(soosorv_chooser().takes_black(position)));
}

void Session::on_yxsoosorvstep3(std::string_view) {
  const GameState position = read_opening(3);
  const Cell fourth = soosorv_chooser().fourth_move(position);
  send_answer("MESSAGE SOOSORV MOVE4 " + spaced_point(fourth) + " 1");
}

// White would keep the worst of Black's offers.
void Session::on_yxsoosorvstep4(std::string_view count) {
  const GameState position = read_opening(4);
  const Score kept = soosorv_chooser().fifth_moves(position, fifths_in(count)).back().score;
  send_answer("MESSAGE SOOSORV SWAP2 " + yes_or_no(kept < kDraw));
}

void Session::on_yxsoosorvstep5(std::string_view count) {
  const GameState position = read_opening(4);
  const std::vector<Variation> fifths = soosorv_chooser().fifth_moves(position, fifths_in(count));
  send("MESSAGE SOOSORV MOVE5 REFRESH");
  for (const Variation& fifth : fifths) send_stones("SOOSORV", 5, {fifth.moves.front()});
  send_answer("MESSAGE SOOSORV MOVE5 DONE");
}

void Session::on_yxsoosorvstep6(std::string_view) {
  const std::vector<Cell> points = read_points();
  require_stones(points.size(),
                 std::clamp<std::size_t>(points.size(), 5, 4 + SoosorvChooser::kMostFifths));
  position_after(points);  // refuses an offer that is occupied or off the board
  const GameState position = position_after(std::span(points).first(4));
  const Cell kept = soosorv_chooser().kept_offer(position, {points.begin() + 4, points.end()});
  send_answer("MESSAGE SOOSORV MOVE5C " + spaced_point(kept));
}

}  // namespace fivefold
