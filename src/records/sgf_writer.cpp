#include <utility>

#include "records/sgf.h"

namespace fivefold {
namespace {

void append_property(std::string& text, std::string_view name, std::string_view value) {
  if (value.empty()) return;
  text.append(name) += '[';
  for (const char c : value) {
    if (c == ']' || c == '\\') text += '\\';
    text += c;
  }
  text += ']';
}

std::string sgf_point(Cell cell) {
  return {'[', kSgfLetters[cell.x], kSgfLetters[cell.y], ']'};
}

void append_start(std::string& text, const Diagram& start) {
  if (start.is_blank()) return;
  for (const Colour colour : kColours) {
    if (!start.stones(colour).empty()) text += colour == Colour::black ? "\nAB" : "\nAW";
    for (const Cell cell : start.stones(colour)) text += sgf_point(cell);
  }
  text += start.to_move == Colour::black ? "PL[B]" : "PL[W]";
}

std::string_view sgf_result(Outcome outcome) {
  switch (outcome) {
    case Outcome::black_won: return "B+1";
    case Outcome::white_won: return "W+1";
    case Outcome::draw: return "0";
    case Outcome::unknown: break;
  }
  return "";
}

std::string sgf_header(const GameRecord& record) {
  std::string size = std::to_string(record.width);
  if (record.height != record.width) size += ":" + std::to_string(record.height);

  std::string text = "(;FF[4]GM[4]CA[UTF-8]";
  append_property(text, "GN", record.title);
  if (record.rule) append_property(text, "RU", std::to_string(rule_number(*record.rule)));
  append_property(text, "SZ", size);
  append_property(text, "PB", record.black);
  append_property(text, "PW", record.white);
  append_property(text, "RE", sgf_result(record.outcome));
  append_property(text, "GC", record.ending);
  append_start(text, record.start);
  return text;
}

// All that follows the node's own move. `mover` makes the next one.
void append_tree(std::string& text, const MoveNode& node, Colour mover) {
  append_property(text, "C", node.comment);
  if (node.marked) text += "HO[1]";
  std::string_view name = "LB";
  for (const MoveNode& child : node.children) {
    if (child.label.empty() || child.cell == kPass) continue;
    append_property(text, std::exchange(name, ""),
                    sgf_point(child.cell).substr(1, 2) + ":" + child.label);
  }
  const bool forks = node.children.size() > 1;
  for (const MoveNode& child : node.children) {
    text.append(forks ? "\n(;" : ";").append(mover == Colour::black ? "B" : "W");
    text += child.cell == kPass ? "[]" : sgf_point(child.cell);
    append_tree(text, child, other(mover));
    if (forks) text += ')';
  }
}

}  // namespace

std::string format_sgf(const GameTree& tree) {
  std::string text = sgf_header(tree.header);
  append_tree(text, tree.root, tree.header.start.to_move);
  return text + ")\n";
}

std::string format_sgf(const GameRecord& record) {
  std::string text = sgf_header(record);
  for (std::size_t i = 0; i < record.moves.size(); ++i) {
    const RecordedMove& move = record.moves[i];
    text += record.start.mover(i) == Colour::black ? "\n;B" : ";W";
    text += sgf_point(move.cell);
    const std::string time = std::to_string(move.ms) + "ms";
    append_property(text, "C", move.comment.empty() ? time : time + " " + move.comment);
  }
  return text + ")\n\n";
}

}  // namespace fivefold
