#include "records/properties.h"
#include "records/sgf.h"

namespace fivefold {
namespace {

void append_sgf_value(std::string& text, const Property& property) {
  // Only the first colon of a label parts its point from its text.
  const std::size_t colon = property.name == "LB" ? property.value.find(':') : std::string::npos;
  text += '[';
  for (std::size_t i = 0; i < property.value.size(); ++i) {
    const char c = property.value[i];
    if (c == ']' || c == '\\' || (c == ':' && i > colon)) text += '\\';
    text += c;
  }
  text += ']';
}

void append_sgf_node(std::string& text, const GameTree& tree, NodeId node) {
  if (const std::optional<Move> move = tree.move(node)) {
    text += move->colour == Colour::black ? "B[" : "W[";
    text.append(move->cell == kPass ? "" : format_sgf_point(move->cell)) += ']';
  }
  std::string_view last_name;
  for (const Property& property : tree.properties(node)) {
    // A move has one value, and readers drop any further one.
    const bool is_move = property.name == "B" || property.name == "W";
    if (property.name != last_name || is_move) text += property.name;
    last_name = property.name;
    append_sgf_value(text, property);
  }
}

std::string sgf_header(const GameTree& tree) {
  std::string size = std::to_string(tree.width());
  if (tree.height() != tree.width()) size += ":" + std::to_string(tree.height());
  return std::string("FF[4]") + (tree.find(kRoot, "GM") ? "" : "GM[4]") + "CA[UTF-8]SZ[" + size +
         "]";
}

}  // namespace

std::string format_sgf(const GameTree& tree) {
  const auto has_brackets = [&](NodeId node) {
    return node == kRoot || tree.next_sibling(tree.first_child(tree.parent(node))) != kNoNode;
  };
  std::string text;
  tree.walk(
      [&](NodeId node) {
        const NodeId parent = tree.parent(node);
        if (node != kRoot && (has_brackets(node) || parent == kRoot || tree.find(parent, "C"))) {
          text += '\n';
        }
        text += has_brackets(node) ? "(;" : ";";
        if (node == kRoot) text += sgf_header(tree);
        append_sgf_node(text, tree, node);
        return true;
      },
      [&](NodeId node) { text += has_brackets(node) ? ")" : ""; });
  text += '\n';
  return text;
}

}  // namespace fivefold
