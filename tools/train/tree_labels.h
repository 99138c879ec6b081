// Labels from inside a search's tree (TreeStrap: Veness, Silver, Uther and Blair, 2009).
#pragma once

#include <optional>
#include <vector>

#include "eval/evaluator.h"
#include "search/searcher.h"
#include "tools/train/game_file.h"

namespace fivefold {

// Walks the table after a search. A bound moves an evaluation only if that lies on its wrong side.
class TreeLabeller {
 public:
  TreeLabeller(const Network& network, const Searcher& searcher, const Game& game);

  // Each branch is a game that goes on from `trunk`, and each position is labelled in only one.
  std::vector<LabelledGame> branches(LabelledGame trunk);

 private:
  void walk(LabelledGame& line, std::optional<TableEntry> entry);
  LabelledMove label(CellId played, const TableEntry& entry);

  const Network& network_;
  const Searcher& searcher_;
  Position position_;
  Evaluator evaluator_;
  std::vector<std::uint64_t> seen_;
  std::vector<LabelledGame> branches_;
};

}  // namespace fivefold
