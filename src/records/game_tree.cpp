#include "records/game_tree.h"

#include "support/input_error.h"
#include "support/text.h"

namespace fivefold {

void MoveNode::add_comment(std::string_view text) {
  std::string plain(text);
  std::erase_if(plain, [](char c) { return c == '\r' || c == '\0'; });
  if (trim(plain).empty()) return;
  comment.append(comment.empty() ? "" : "\n\n").append(trim(plain));
}

GameTree tree_of(GameRecord record) {
  GameTree tree;
  MoveNode* node = &tree.root;
  for (const RecordedMove& move : record.moves)
    node = &node->children.emplace_back(MoveNode{move.cell});
  record.moves = {};
  tree.header = std::move(record);
  return tree;
}

void count_tree_move(std::size_t& moves, int depth) {
  if (++moves > kMaxTreeMoves)
    throw InputError("more than " + std::to_string(kMaxTreeMoves) + " moves");
  if (depth > kMaxTreeDepth) {
    throw InputError("a line of more than " + std::to_string(kMaxTreeDepth) + " moves");
  }
}

}  // namespace fivefold
