#include "tools/train/tree_labels.h"

#include <algorithm>

#include "lines/zobrist.h"

namespace fivefold {

TreeLabeller::TreeLabeller(const Network& network, const Searcher& searcher, const Game& game)
    : network_(network),
      searcher_(searcher),
      position_(network.lines(), situation_of(game)),
      evaluator_(network, available_kernels().back()) {}

std::vector<LabelledGame> TreeLabeller::branches(LabelledGame trunk) {
  trunk.candidates.clear();
  for (LabelledMove& move : trunk.moves) move = LabelledMove(move.played());
  walk(trunk, std::nullopt);
  return std::move(branches_);
}

void TreeLabeller::walk(LabelledGame& line, std::optional<TableEntry> entry) {
  for (const CellId cell : CellSet(position_.empty_cells())) {
    const std::uint64_t key = position_.key() ^ move_key(cell, position_.mover());
    const TableEntry next = searcher_.recall(key);
    if (next.bound == Bound::none || std::ranges::count(seen_, key) != 0) continue;
    seen_.push_back(key);
    line.moves.push_back(entry ? label(cell, *entry) : LabelledMove(cell));
    entry.reset();
    position_.play(cell);
    walk(line, next);
    position_.undo();
    line.moves.pop_back();
  }
  if (!entry) return;
  line.moves.push_back(label(*position_.empty_cells().begin(), *entry));
  branches_.push_back(line);
  line.moves.pop_back();
  for (LabelledMove& move : line.moves) move = LabelledMove(move.played());
}

// The best move is given as the first empty cell, which is too far away for the policy to learn
// from it, and so hindsight ends there too.
LabelledMove TreeLabeller::label(CellId played, const TableEntry& entry) {
  Score score = evaluator_.evaluate(position_);
  if (entry.proves_at_least(score) || entry.proves_at_most(score)) score = entry.score;
  if (!is_forced(score)) score = network_.scale().calibrated(score);
  CellId best = played;
  for (const CellId cell : position_.empty_cells()) {
    if (cell == played) continue;
    best = cell;
    break;
  }
  return {played, best, win_chance(score)};
}

}  // namespace fivefold
