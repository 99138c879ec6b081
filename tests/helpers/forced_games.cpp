#include "helpers/forced_games.h"

#include <algorithm>
#include <utility>

#include "game/notation.h"
#include "game/renju.h"
#include "game/symmetry.h"
#include "game/wins.h"

namespace fivefold {
namespace {

// Sets up stones, leaving out any that would be illegal or make a four.
class QuietSetUp {
 public:
  QuietSetUp(Rule rule, int width, int height) : rule_(rule), board_(width, height) {}

  const Board& board() const { return board_; }

  bool add(Cell cell, Colour colour) {
    if (!is_playable(board_, rule_, cell, colour)) return false;
    board_.set(cell, stone_of(colour));
    if (!makes_four(cell, colour)) return true;
    board_.set(cell, Stone::none);
    return false;
  }

  Game game(Colour mover) const {
    return {rule_, board_.width(), board_.height(),
            Diagram{board_.cells_with(Stone::black), board_.cells_with(Stone::white), mover}};
  }

 private:
  bool makes_four(Cell cell, Colour colour) const {
    for (const Cell step : kDirections) {
      for (int offset = 1 - kFive; offset < kFive; ++offset) {
        const Cell five = cell + offset * step;
        if (board_.is_empty(five) && wins_along(board_, rule_, five, colour, step)) return true;
      }
    }
    return false;
  }

  Rule rule_;
  Board board_;
};

Colour any_colour(Random& random) {
  return kColours[random.below(2)];
}

Cell any_cell(int width, int height, Random& random) {
  return {random.below(width), random.below(height)};
}

}  // namespace

Game far_defence_game(Rule rule, Random& random) {
  const Board original(15, 15);
  const int side = random.between(15, 16);
  const Cell shift = any_cell(side - 14, side - 14, random);
  const Symmetry symmetry = symmetries_of_grid(original)[random.below(8)];
  QuietSetUp set_up(rule, side, side);
  Colour colour = any_colour(random);
  for (const Cell cell : symmetry.image_of(parse_moves(kFarDefenceMoves), original)) {
    if (random.below(40) != 0) set_up.add(cell + shift, colour);
    colour = other(colour);
  }
  for (int more = random.below(3); more > 0; --more) {
    const Cell cell = any_cell(side, side, random);
    set_up.add(cell, any_colour(random));
  }
  return set_up.game(random.below(4) == 0 ? other(colour) : colour);
}

Game distant_groups_game(Rule rule, Random& random) {
  constexpr int kGroupSide = 4;
  const int width = random.between(10, 15);
  const int height = random.between(10, 15);
  QuietSetUp set_up(rule, width, height);
  const Colour attacker = any_colour(random);
  for (int groups = random.between(2, 3); groups > 0; --groups) {
    const Cell corner = any_cell(width - kGroupSide + 1, height - kGroupSide + 1, random);
    for (int stones = random.between(4, 7); stones > 0; --stones) {
      const Cell cell = corner + any_cell(kGroupSide, kGroupSide, random);
      set_up.add(cell, random.below(4) == 0 ? other(attacker) : attacker);
    }
  }
  return set_up.game(random.below(4) == 0 ? attacker : other(attacker));
}

Game packed_game(Rule rule, int empty, Random& random) {
  const int width = random.between(5, 8);
  QuietSetUp set_up(rule, width, random.between(6, 9));
  const Board& board = set_up.board();
  std::vector<Cell> cells = board.cells_with(Stone::none);
  while (!cells.empty() && board.count(Stone::none) > empty) {
    std::swap(cells[random.below(static_cast<int>(cells.size()))], cells.back());
    const Cell cell = cells.back();
    cells.pop_back();
    if (is_forbidden(board, rule, cell, Colour::black)) continue;
    const Colour colour = any_colour(random);
    if (!set_up.add(cell, colour)) set_up.add(cell, other(colour));
  }
  return set_up.game(any_colour(random));
}

}  // namespace fivefold
