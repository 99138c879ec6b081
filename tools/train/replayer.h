#pragma once

#include <array>
#include <functional>
#include <optional>

#include "lines/position.h"
#include "tools/train/dataset.h"
#include "tools/train/target.h"

namespace fivefold {

// Turns games into positions to learn from, with the engine's own board.
class Replayer {
 public:
  using Visitor = std::function<void(const Position&, Target)>;

  // A target is the search's win chance, moved by the share `hindsight` towards the next target,
  // and in the end the result. Hindsight does not reach back past a move that was not the best.
  explicit Replayer(float hindsight) : hindsight_(hindsight) {}

  // Visits the labelled positions of the game, except those which the search settles by threats
  // without asking the network.
  void replay(const LineTable& table, const LabelledGame& game, const Visitor& visit);

  // The same for whole games with at most about so many labels. They are spread over the list,
  // whose files may differ in board size.
  void replay_sample(const LineTable& table, const GameList& games, std::size_t labels,
                     const Visitor& visit);

 private:
  Position& empty_position(const LineTable& table, const LabelledGame& game);
  void find_targets(const LabelledGame& game);

  float hindsight_;
  std::array<float, kMaxCells> targets_{};
  std::optional<Position> position_;
};

}  // namespace fivefold
