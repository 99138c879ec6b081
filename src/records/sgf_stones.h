// Turns the moves, passes and set-up of an SGF game into one start and alternating moves.
#pragma once

#include <optional>
#include <vector>

#include "records/game_record.h"

namespace fivefold {

// Wherever the stones change in another way than by a move in turn, the moves so far become set-up
// stones, with a warning. The record must outlive this.
class SgfStones {
 public:
  explicit SgfStones(GameRecord& record) : record_(record) {}

  // Throws InputError if it is out of turn for no reason.
  void play(Colour colour, Cell cell);
  void pass() { turn_is_open_ = true; }
  void set_player(Colour colour);

  // For both, the cells are in reading order.
  void add(Colour colour, const std::vector<Cell>& cells);

  // Removing the latest moves takes them back. They may come in any order, until the next call.
  void remove(const std::vector<Cell>& cells);

  void finish();

 private:
  Colour to_move() const { return record_.start.mover(record_.moves.size()); }
  void give_turn_to(Colour colour);
  void apply_removals();
  void freeze_moves();
  void lift(const std::vector<Cell>& sorted_cells);

  GameRecord& record_;
  std::vector<Cell> removals_;    // sorted, each once
  std::optional<Colour> player_;  // by a PL since the last move
  bool turn_is_open_ = false;     // either colour may play next
  bool has_played_ = false;
  std::size_t frozen_moves_ = 0;
};

}  // namespace fivefold
