// One conversation with a manager: Gomocup text to Engine calls and back.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <ostream>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "engine/engine.h"
#include "protocol/line_source.h"
#include "protocol/settings.h"
#include "protocol/wire.h"
#include "protocol/yixin_database.h"

namespace fivefold {

struct ClosedOutput : std::runtime_error {
  ClosedOutput() : std::runtime_error("the output is closed") {}
};

class Session {
 public:
  Session(LineSource& inbox, std::ostream& output, Settings settings, std::uint64_t seed);

  // Answers requests in order until END or the end of input. Throws if the output fails.
  void run();

  // The same for one request. False if there was none.
  bool answer_next();

 private:
  // Each takes the rest of its line, and throws InputError to have it answered with ERROR.
  using Handler = void (Session::*)(std::string_view);
  static Handler handler_of(std::string_view command);

  void dispatch(const InputLine& line);
  void send(const std::string& line);
  void send_all(const std::vector<std::string>& lines);

  // The Gomocup commands, in session.cpp.
  void on_about(std::string_view);
  void on_info(std::string_view setting);
  void on_start(std::string_view size);
  void on_rectstart(std::string_view sides);
  void on_restart(std::string_view);
  void on_begin(std::string_view);
  void on_turn(std::string_view point);
  void on_board(std::string_view);
  void on_takeback(std::string_view point);
  void on_play(std::string_view point);
  void on_swap2board(std::string_view);

  // Yixin-Board's, in yixin.cpp.
  void on_yxshowinfo(std::string_view);
  void on_yxboard(std::string_view);
  void on_yxstop(std::string_view);
  void on_yxnbest(std::string_view count);
  void on_yxsearchdefend(std::string_view);
  void on_yxbalanceone(std::string_view target);
  void on_yxbalancetwo(std::string_view target);
  void on_yxshowforbid(std::string_view);
  void on_yxhashclear(std::string_view);
  void on_yxblock(std::string_view);
  void on_yxblockundo(std::string_view);
  void on_yxblockreset(std::string_view);
  void on_needless(std::string_view);
  void on_database(const Phrase& command);
  void analyse(int line_count);
  void balance(int stones, std::string_view target);

  // Its opening rules, in yixin_openings.cpp.
  void on_yxswap2step1(std::string_view);
  void on_yxswap2step2(std::string_view);
  void on_yxswap2step3(std::string_view);
  void on_yxsoosorvstep1(std::string_view);
  void on_yxsoosorvstep2(std::string_view);
  void on_yxsoosorvstep3(std::string_view);
  void on_yxsoosorvstep4(std::string_view count);
  void on_yxsoosorvstep5(std::string_view count);
  void on_yxsoosorvstep6(std::string_view);
  Choice decide(GameState position, const OpeningState& opening);
  Choice decide_swap2(GameState position, int stone_count);
  Choice decide_soosorv(GameState position, bool may_swap, int fifths = 0,
                        std::vector<Cell> offers = {});
  GameState read_opening(int stone_count);
  void send_stones(const std::string& rule, int first_number, const std::vector<Cell>& stones);

  // Blocks, positions and moves, in session_moves.cpp.
  void read_block(const std::function<void(std::string_view)>& take_line);
  std::vector<Cell> read_points();
  GameState read_position();
  GameState position_after(std::span<const Cell> moves) const;
  void adopt(GameState position);
  void start_game(GameState position);
  MoveRequest open_request();
  void check_book(const Board& board);
  void answer_with_move(GameState position, MoveRequest request,
                        std::optional<Balance> balance = std::nullopt);
  void send_report(const Report& report, const Board& board, bool with_messages);
  void send_answer(const std::string& line);

  LineSource& inbox_;
  std::ostream& output_;
  Engine engine_;
  YixinDatabase database_{engine_};

  std::vector<std::string> ini_complaints_;
  std::map<std::string, std::string> info_complaints_;  // by key; both wait for a move request
  std::string rule_error_;                              // unless empty, play is impossible

  std::string book_complaint_;  // the last one made
  Clock::time_point request_start_;
  bool opponent_is_thinking_ = false;
  bool is_yixin_board_ = false;
  bool in_foreign_block_ = false;  // the points of a Yixin-Board command that we do not use
};

}  // namespace fivefold
