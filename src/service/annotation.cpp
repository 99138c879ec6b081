#include "service/annotation.h"

#include "records/line.h"
#include "records/properties.h"

namespace fivefold {
namespace {

// A game that is reviewed twice does not get the same words twice.
void add_comment_once(GameTree& tree, NodeId node, const std::string& text) {
  if (comment_of(tree, node).find(text) == std::string::npos) add_comment(tree, node, text);
}

// SGF allows one verdict on a move, and the author's stays.
void mark_as_bad(GameTree& tree, NodeId node, bool is_very_bad) {
  for (const char* const verdict : {"BM", "DO", "IT", "TE"}) {
    if (tree.find(node, verdict)) return;
  }
  tree.set(node, "BM", is_very_bad ? "2" : "1");
}

}  // namespace

std::vector<Cell> cells_of_names(const Json& names, Notation notation) {
  std::string text;
  for (const Json& name : names.items()) text += name.text();
  return notation.locate(parse_moves(text));
}

std::string verdict_on(const Json& move) {
  const std::string& comment = move.at("comment").text();
  const bool is_proved = !move.at("missed").is_null() || !move.at("allowed").is_null();
  return is_proved ? comment : comment.substr(0, comment.find(':'));
}

std::vector<Cell> better_line(const Json& move, Notation notation) {
  const Json& missed = move.at("missed");
  return cells_of_names((missed.is_null() ? move.at("best") : missed).at("line"), notation);
}

GameTree annotated_tree(const LoadedGame& loaded, const Json& review) {
  GameTree tree = loaded.tree;
  // A guess goes into the file only where its next reader would guess otherwise.
  const Rule rule = loaded.game.rule();
  if (!loaded.is_rule_assumed || (rule != Rule::freestyle && !tree.find(kRoot, "RU"))) {
    set_rule(tree, rule);
  }
  const std::vector<NodeId> nodes = main_line(tree).nodes;
  for (const Json& move : review.at("review").items()) {
    if (move.at("flaw").is_null()) continue;
    const std::size_t index = move.at("number").integer() - 1;
    const NodeId node = nodes.at(index);
    mark_as_bad(tree, node, move.at("flaw").text() != "mistake");
    add_comment_once(tree, node, verdict_on(move) + "\n" + move.at("explanation").text());
    const std::vector<Cell> line = better_line(move, loaded.notation);
    // Such a line would not branch off, and so could lengthen the game itself.
    if (line.empty() || line[0] == loaded.game.moves()[index]) continue;
    const Colour mover = loaded.game.start().mover(index);
    add_moves(tree, tree.parent(node), mover, line);
    add_comment_once(tree, tree.find_child(tree.parent(node), {mover, line[0]}),
                     move.at("missed").is_null() ? "The better move." : "This wins by force.");
  }
  return tree;
}

}  // namespace fivefold
