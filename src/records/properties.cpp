#include "records/properties.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "records/rule_words.h"
#include "support/text.h"

namespace fivefold {
namespace {

constexpr std::string_view kEndNodeName = "End";

// Each meaning with the names that have it.
constexpr auto kPropertyMeanings = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"the players' names", "PB PW"},
     {"the players' ranks", "BR WR"},
     {"the players' teams or countries", "BT WT BC WC"},
     {"the rule", "RU"},
     {"the result", "RE B W"},
     {"the date", "DT"},
     {"the event", "EV RO PC"},
     {"the game's name", "GN"},
     {"remarks on the game", "GC ON AN SO US CP AP GM XR"},
     {"the clocks", "TM OT BL WL OB OW"},
     {"swaps and offered fifth moves", "SW 5A"},
     {"comments", "C N"},
     {"labels", "LB"},
     {"marks", "HO TE BM DO IT TR SQ CR MA SL AR LN XS"}});

Result parse_result(std::string_view text) {
  const std::string result = to_lower(trim(text));
  if (result == "0" || result == "draw") return {Outcome::draw, Ending::decision};
  if (!result.starts_with("b+") && !result.starts_with("w+")) return {};
  const std::string how = result.substr(2);
  return {result[0] == 'b' ? Outcome::black_won : Outcome::white_won,
          how == "r" || how.starts_with("resign") ? Ending::resignation
          : how == "t" || how.starts_with("time") ? Ending::time
          : how == "f" || how == "forfeit"        ? Ending::forfeit
                                                  : Ending::decision};
}

}  // namespace

std::string format_sgf_point(Cell cell) {
  return {kSgfLetters[cell.x], kSgfLetters[cell.y]};
}

std::optional<Cell> parse_sgf_point(const GameTree& tree, std::string_view text) {
  text = trim(text);
  if (text.size() != 2) return std::nullopt;
  // Capitals stand for columns beyond z only where there are any.
  const bool is_large = std::max(tree.width(), tree.height()) > 26;
  const std::size_t x = kSgfLetters.find(is_large ? text[0] : to_lower(text[0]));
  const std::size_t y = kSgfLetters.find(is_large ? text[1] : to_lower(text[1]));
  if (x == std::string_view::npos || y == std::string_view::npos) return std::nullopt;
  return Cell{static_cast<int>(x), static_cast<int>(y)};
}

std::vector<Cell> parse_sgf_points(const GameTree& tree, std::string_view text) {
  const std::size_t colon = text.find(':');
  const std::optional<Cell> a = parse_sgf_point(tree, text.substr(0, colon));
  const std::optional<Cell> b =
      colon == std::string_view::npos ? a : parse_sgf_point(tree, text.substr(colon + 1));
  std::vector<Cell> cells;
  if (!a || !b) return cells;
  for (int y = std::min(a->y, b->y); y <= std::max(a->y, b->y); ++y) {
    for (int x = std::min(a->x, b->x); x <= std::max(a->x, b->x); ++x) cells.push_back({x, y});
  }
  return cells;
}

std::string_view game_information(const GameTree& tree, std::string_view name) {
  for (NodeId node = kRoot; node != kNoNode; node = tree.first_child(node)) {
    if (const auto value = tree.find(node, name)) return *value;
  }
  return {};
}

std::string player_name(const GameTree& tree, Colour colour) {
  std::string name(game_information(tree, colour == Colour::black ? "PB" : "PW"));
  std::replace(name.begin(), name.end(), '\n', ' ');
  return name;
}

bool is_same_player(std::string_view one, std::string_view another) {
  return to_lower(trim(one)) == to_lower(trim(another));
}

void set_players(GameTree& tree, std::string_view black, std::string_view white) {
  tree.set(kRoot, "PB", black);
  tree.set(kRoot, "PW", white);
}

NamedRule named_rule(const GameTree& tree) {
  std::string_view words = trim(game_information(tree, "RU"));
  if (words.empty()) {
    const std::string_view title = game_information(tree, "GN");
    const std::size_t colon = title.rfind(':');
    if (colon == std::string_view::npos) return {};
    words = trim(title.substr(colon + 1));
    if (!rule_from_words(words)) return {};
  }
  for (const Rule rule : kRules) {
    if (to_lower(words) == rule_name(rule) || parse_integer(words) == rule_number(rule)) {
      return {rule, ""};
    }
  }
  return {rule_from_words(words), std::string(words)};
}

void set_rule(GameTree& tree, Rule rule) {
  if (named_rule(tree).rule != rule) tree.set(kRoot, "RU", std::to_string(rule_number(rule)));
}

Result recorded_result(const GameTree& tree) {
  const Result result = parse_result(game_information(tree, "RE"));
  if (result.outcome != Outcome::unknown) return result;
  for (NodeId node = kRoot; node != kNoNode; node = tree.first_child(node)) {
    for (const auto& [name, value] : tree.properties(node)) {
      if ((name != "B" && name != "W") || !is_loss_word(value)) continue;
      return parse_result((name == "B" ? "W+" : "B+") + std::string(trim(value)));
    }
  }
  return {};
}

void set_outcome(GameTree& tree, Outcome outcome) {
  // Indexed by Outcome, and spelt as c-gomoku-cli does.
  constexpr auto kResults = std::to_array<std::string_view>({"", "B+1", "W+1", "0"});
  tree.set(kRoot, "RE", kResults[static_cast<std::size_t>(outcome)]);
}

bool is_loss_word(std::string_view value) {
  const std::string word = to_lower(trim(value));
  return word == "resign" || word == "resigns" || word == "timeout" || word == "forfeit";
}

bool is_idle_word(std::string_view value) {
  const std::string word = to_lower(trim(value));
  return word == "swap" || word == "draw";
}

bool is_set_up(const Property& property) {
  return (property.name == "AB" || property.name == "AW" || property.name == "AE") &&
         !trim(property.value).empty();
}

std::optional<Colour> parse_player(std::string_view value) {
  const std::string word = to_lower(trim(value));
  if (word == "b" || word == "black" || word == "1") return Colour::black;
  if (word == "w" || word == "white" || word == "2") return Colour::white;
  return std::nullopt;
}

void set_start(GameTree& tree, const Diagram& start) {
  if (start.is_blank()) return;
  for (const Cell cell : start.black) tree.add(kRoot, "AB", format_sgf_point(cell));
  for (const Cell cell : start.white) tree.add(kRoot, "AW", format_sgf_point(cell));
  tree.set(kRoot, "PL", start.to_move == Colour::black ? "B" : "W");
}

std::string comment_of(const GameTree& tree, NodeId node) {
  std::string comment;
  std::set<std::string_view> seen;
  for (const auto& [name, value] : tree.properties(node)) {
    if (name != "C" || value.empty() || !seen.insert(value).second) continue;
    comment.append(comment.empty() ? "" : "\n\n").append(value);
  }
  return comment;
}

void add_comment(GameTree& tree, NodeId node, std::string_view text) {
  if (text.empty()) return;
  const std::string before = comment_of(tree, node);
  tree.set(node, "C", before + (before.empty() ? "" : "\n\n") + std::string(text));
}

TimedComment split_time(std::string_view comment) {
  constexpr std::size_t kLongestTime = 32;
  const std::size_t unit = to_lower(comment.substr(0, kLongestTime)).find("ms");
  const auto ms = unit == std::string::npos ? std::nullopt : parse_integer(comment.substr(0, unit));
  return {ms, trim(ms ? comment.substr(unit + 2) : comment)};
}

std::string timed_comment(std::int64_t ms, std::string_view text) {
  return std::to_string(ms).append(text.empty() ? "ms" : "ms ").append(text);
}

std::optional<Label> parse_label(const GameTree& tree, const Property& property) {
  const std::size_t colon = property.value.find(':');
  if (property.name != "LB" || colon == std::string_view::npos) return std::nullopt;
  const std::optional<Cell> cell = parse_sgf_point(tree, property.value.substr(0, colon));
  const std::string_view text = property.value.substr(colon + 1);
  if (!cell || text.empty()) return std::nullopt;
  return Label{*cell, std::string(text)};
}

std::vector<Label> labels_of(const GameTree& tree, NodeId node) {
  std::vector<Label> labels;
  for (const Property& property : tree.properties(node)) {
    if (auto label = parse_label(tree, property)) labels.push_back(std::move(*label));
  }
  return labels;
}

void add_label(GameTree& tree, NodeId node, const Label& label) {
  if (!label.text.empty()) tree.add(node, "LB", format_sgf_point(label.cell) + ":" + label.text);
}

bool label_offered_fifths(GameTree& tree, const std::vector<Cell>& offers) {
  NodeId fifth = kRoot;
  for (int move = 0; move < 5 && fifth != kNoNode; ++move) fifth = tree.first_child(fifth);
  if (fifth == kNoNode) return offers.empty();
  for (const Cell cell : offers) {
    if (cell != kPass && cell != tree.move(fifth)->cell) add_label(tree, fifth, {cell, "A"});
  }
  return true;
}

// On the root, c-gomoku-cli says with TE how the game ended.
bool is_marked(const GameTree& tree, NodeId node) {
  return tree.find(node, "HO") || (node != kRoot && tree.find(node, "TE"));
}

void mark(GameTree& tree, NodeId node) {
  if (!is_marked(tree, node)) tree.add(node, "HO", "1");
}

NodeId add_end_node(GameTree& tree, NodeId parent) {
  const NodeId node = tree.add_child(parent);
  tree.add(node, "N", kEndNodeName);
  return node;
}

bool is_end_node(const GameTree& tree, NodeId node) {
  return node != kRoot && !tree.move(node) && tree.first_child(node) == kNoNode &&
         tree.properties(node) == std::vector<Property>{{"N", kEndNodeName}};
}

std::string describe_property(std::string_view name) {
  for (const auto& [meaning, names] : kPropertyMeanings) {
    const std::vector<std::string_view> words = split_words(names);
    if (std::find(words.begin(), words.end(), name) != words.end()) return std::string(meaning);
  }
  return "the property " + quote(name);
}

}  // namespace fivefold
