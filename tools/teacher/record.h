#pragma once

#include <vector>

#include "tools/teacher/encoding.h"
#include "tools/train/game_file.h"

namespace fivefold::teacher {

// What finished games leave behind: labels for the engine, and samples for the teacher itself.
struct Harvest {
  std::vector<LabelledGame> games;
  std::vector<std::uint8_t> samples;
};

// One game so far.
class Record {
 public:
  explicit Record(League league) : league_(league) {}

  void add_unsearched(CellId move) { moves_.emplace_back(move); }
  // Returns the move's sample, for the caller to fill with the input and the policy.
  std::span<std::uint8_t> add_searched(LabelledMove move, Outlook outlook, bool is_best);

  // Hands the game over. The outlook is that of the side to move at its end.
  void finish(Outlook last, Harvest& harvest);
  void clear();

 private:
  struct Search {
    std::size_t ply;
    Outlook outlook;
    bool best_was_played;
  };

  std::span<std::uint8_t> sample(std::size_t index);
  void write_targets(Outlook last);

  League league_;
  std::vector<LabelledMove> moves_;
  std::vector<Search> searches_;
  std::vector<std::uint8_t> samples_;
};

}  // namespace fivefold::teacher
