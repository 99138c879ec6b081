#pragma once

#include <optional>
#include <vector>

#include "tools/teacher/record.h"
#include "tools/teacher/root_search.h"

namespace fivefold::teacher {

// The positions that wait for the network, and the memory that they are written to.
struct Questions {
  std::span<std::uint8_t> free_inputs;
  std::vector<Node*> leaves;

  bool is_full() const { return free_inputs.empty(); }
};

// Plays one game after another in one league, pausing whenever it needs the network.
class SelfPlay {
 public:
  SelfPlay(const LineTable& table, int league, SearchSize size, std::uint64_t seed);

  // Adds at least one question; there must be room. All must be answered before the next call.
  void advance(Questions& questions, Harvest& harvest);

 private:
  void start_game();
  void play_opening();
  bool accepts_opening();
  void step(Questions& questions, Harvest& harvest);
  void visit(Node& start, Questions& questions);
  void ask(Node& leaf, Questions& questions);
  void play_searched_move(Harvest& harvest);
  void play(CellId move);
  void finish_game(Outlook last, Harvest& harvest);

  int league_;
  SearchSize size_;
  Random random_;
  Position position_;
  Record record_;
  std::vector<CellId> line_;
  std::unique_ptr<Node> root_;
  std::optional<RootSearch> search_;
  std::vector<Node*> round_;
  bool is_in_opening_ = true;
  double wild_rate_ = 0;
};

}  // namespace fivefold::teacher
