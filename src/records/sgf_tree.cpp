#include "records/sgf.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "records/sgf_game.h"
#include "records/sgf_scanner.h"
#include "support/input_error.h"
#include "support/text.h"

namespace fivefold {
namespace {

// A label is read as a child of its own, before the moves that it may belong to. This joins them.
void settle_labels(MoveNode& node) {
  std::vector<MoveNode>& children = node.children;
  const auto labels = std::stable_partition(
      children.begin(), children.end(), [](const MoveNode& child) { return child.label.empty(); });
  std::vector<MoveNode> spare(std::make_move_iterator(labels),
                              std::make_move_iterator(children.end()));
  children.erase(labels, children.end());
  for (MoveNode& child : children) settle_labels(child);
  std::erase(children, MoveNode());  // a pass that ends a game
  const auto moves = std::min<std::ptrdiff_t>(std::ssize(children), kMaxTreeDepth);
  for (MoveNode& label : spare) {
    const auto move = std::find_if(
        children.begin(), children.begin() + moves,
        [&](const MoveNode& child) { return child.cell == label.cell && child.label.empty(); });
    (move != children.begin() + moves ? *move : children.emplace_back(MoveNode{label.cell})).label =
        label.label;
  }
}

// As the match runner writes beside each move.
bool is_only_a_time(std::string_view comment) {
  return comment.ends_with("ms") && parse_integer(comment.substr(0, comment.size() - 2));
}

class TreeBuilder : public SgfListener {
 public:
  std::vector<GameTree> take() { return std::move(trees_); }

 private:
  struct Property {
    std::string written;  // empty for a further value
    std::string name;
    std::string value;
  };

  struct Place {
    MoveNode* node = nullptr;  // null within a variation that is left out
    int depth = 0;
  };

  void begin_game() override {
    GameTree& tree = trees_.emplace_back();
    header_.emplace(tree.header, set_up_points_);
    is_in_header_ = true;
    place_ = {&tree.root};
  }

  void end_game() override {
    finish_node();
    finish_header();
    settle_labels(trees_.back().root);
  }

  void begin_variation() override {
    finish_node();
    if (forks_.size() > 2 * std::size_t{kMaxTreeDepth})
      throw InputError("variations are nested too deeply");
    forks_.push_back(place_);
  }

  void end_variation() override {
    finish_node();
    finish_header();
    place_ = forks_.back();
    forks_.pop_back();
  }

  void begin_node() override { finish_node(); }

  void property(const std::string& name, const std::string& value) override {
    constexpr std::size_t kMostValues = 10'000;
    if (node_.size() == kMostValues) {
      throw InputError("a node with more than " + std::to_string(kMostValues) + " values");
    }
    const bool goes_on = name.empty() && !node_.empty();
    node_.push_back({name, goes_on ? node_.back().name : SgfGame::short_name(name), value});
  }

  // The properties of a node come in any order, and all but the set-up are about its move.
  void finish_node() {
    const std::vector<Property> node = std::exchange(node_, {});
    if (place_.node == nullptr) return;
    for (const Property& property : node) {
      header_->check_text(property.value);
      if (is_in_header_ && !is_move(property)) header_->apply(property.written, property.value);
      if (!is_in_header_ && is_set_up(property)) return leave_out();
    }
    for (const Property& property : node) {
      if (is_move(property)) add_move(property, node);
    }
    for (const Property& property : node) add_remark(property);
  }

  bool is_move(const Property& property) const {
    return (property.name == "b" || property.name == "w") &&
           (property.written.size() == 1 || header_->point(property.value));
  }

  static bool is_set_up(const Property& property) {
    return (property.name == "ab" || property.name == "aw" || property.name == "ae") &&
           !trim(property.value).empty();
  }

  void leave_out() {
    header_->warn("variations are left out from where they add or remove stones");
    place_.node = nullptr;
  }

  void finish_header() {
    if (std::exchange(is_in_header_, false)) header_->finish();
  }

  void add_move(const Property& move, const std::vector<Property>& node) {
    const Colour colour = move.name == "b" ? Colour::black : Colour::white;
    if (is_in_header_) header_->apply("PL", move.name);
    finish_header();
    const bool is_in_turn = colour == trees_.back().header.start.mover(place_.depth);
    if (SgfGame::is_loss(move.value)) return;
    if (header_->is_pass(move.value)) {
      if (is_in_turn && to_lower(trim(move.value)) != "swap") descend(kPass);
      return;
    }
    const std::optional<Cell> cell = header_->point(move.value);
    if (!cell) throw InputError("a move is not a point: " + quote(move.value));
    if (!is_in_turn) descend(kPass);
    for (const Property& property : node) {
      if (labelled_point(property) == cell) add_label(property);
    }
    descend(*cell);
  }

  void descend(Cell cell) {
    count_tree_move(moves_, ++place_.depth);
    place_.node = &place_.node->children.emplace_back(MoveNode{cell});
  }

  std::optional<Cell> labelled_point(const Property& property) const {
    const std::size_t colon = property.value.find(':');
    if (property.name != "lb" || colon == std::string::npos) return std::nullopt;
    return header_->point(property.value.substr(0, colon));
  }

  void add_label(const Property& property) {
    const std::string label(trim(property.value.substr(property.value.find(':') + 1)));
    if (label.empty()) return;
    count_tree_move(labels_, place_.depth);
    place_.node->children.push_back({.cell = *labelled_point(property), .label = label});
  }

  void add_remark(const Property& property) {
    MoveNode& node = *place_.node;
    if (property.name == "c" && !is_only_a_time(property.value)) node.add_comment(property.value);
    if (property.name == "ho" || (property.name == "te" && !is_in_header_)) node.marked = true;
    if (labelled_point(property).value_or(node.cell) != node.cell) add_label(property);
  }

  std::vector<GameTree> trees_;
  std::optional<SgfGame> header_;  // takes all that comes before the first move
  bool is_in_header_ = true;
  std::vector<Property> node_;
  Place place_;
  std::vector<Place> forks_;
  std::size_t moves_ = 0;
  std::size_t labels_ = 0;
  std::size_t set_up_points_ = 0;
};

}  // namespace

std::vector<GameTree> parse_sgf_trees(std::string_view text) {
  TreeBuilder trees;
  scan_sgf(text, trees);
  return trees.take();
}

}  // namespace fivefold
