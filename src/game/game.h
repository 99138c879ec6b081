#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/board.h"
#include "game/diagram.h"
#include "game/notation.h"
#include "game/rule.h"

namespace fivefold {

// What a move amounts to.
enum class Verdict : std::uint8_t { legal, wins, off_board, occupied, forbidden };

// The referee of one game: turns alternate, and a winning run ends it.
class Game {
 public:
  // Black starts, on an empty board.
  Game(Rule rule, int width, int height) : rule_(rule), board_(width, height) {}

  // Throws InputError if a stone is off the board, on another, or part of a winning run.
  Game(Rule rule, int width, int height, Diagram start, Notation notation = {});

  Rule rule() const { return rule_; }
  const Board& board() const { return board_; }
  const Diagram& start() const { return start_; }
  // Those played since the start.
  const std::vector<Cell>& moves() const { return moves_; }
  Colour to_move() const { return start_.mover(moves_.size()); }

  std::optional<Colour> winner() const { return winner_; }
  bool is_over() const { return winner_ || board_.count(Stone::none) == 0; }

  // The cells of the winning run from end to end, or none.
  std::vector<Cell> winning_cells() const;

  // Every empty cell is forbidden to the side to move, which loses, because it cannot pass.
  bool is_stuck() const;

  Verdict judge(Cell cell) const;

  // Places the stone if the verdict is `legal` or `wins`. The game must not be over.
  Verdict play(Cell cell);

  // Plays the moves, or throws InputError naming the first one that cannot be played.
  void play_all(const std::vector<Cell>& moves, Notation notation = {});

  void undo();

 private:
  Rule rule_;
  Board board_;
  Diagram start_;
  std::vector<Cell> moves_;
  std::optional<Colour> winner_;
};

}  // namespace fivefold
