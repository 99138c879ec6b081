#include "service/study.h"

#include <algorithm>
#include <utility>

#include "records/line.h"
#include "records/move_text.h"
#include "records/plain_tree.h"
#include "records/properties.h"
#include "service/description.h"
#include "service/flat_nodes.h"
#include "service/position.h"
#include "support/text.h"

namespace fivefold {
namespace {

constexpr std::size_t kMaxStudyMoves = 100'000;

// A comment that is only the move's time stays among the other properties.
std::string shown_comment(const GameTree& tree, NodeId node) {
  const std::string comment = comment_of(tree, node);
  const TimedComment timed = split_time(comment);
  return timed.ms && timed.text.empty() ? "" : comment;
}

// Lists the moves that the referee allows, each after the one that it follows.
class StudyLister {
 public:
  // `last_move` is the number of the move that ends the recorded game, or 0 if it is open.
  StudyLister(const GameTree& tree, const LoadedGame& loaded, std::size_t last_move)
      : tree_(tree), game_(loaded.game), notation_(loaded.notation), last_move_(last_move) {
    while (!game_.moves().empty()) game_.undo();
    tree_.walk([&](NodeId node) { return enter(node); }, [&](NodeId node) { leave(node); });
  }

  Json take_nodes() { return std::move(nodes_); }
  Json take_header() { return std::move(header_); }
  int left_out() const { return left_out_; }

 private:
  struct Listed {
    int index;
    std::vector<Label> labels;  // those that its children carry
  };

  bool is_listed(Cell cell) const {
    const Verdict verdict = game_.judge(cell);
    return !game_.is_over() &&
           (cell == kPass || (verdict != Verdict::off_board && verdict != Verdict::occupied));
  }

  bool enter(NodeId node) {
    if (node == kRoot) {
      path_.push_back({-1, {}});
      header_ = other_properties(node);
      return true;
    }
    const Cell cell = tree_.move(node)->cell;
    if (!is_listed(cell)) {
      ++left_out_;
      return false;
    }
    if (nodes_.items().size() == kMaxStudyMoves) {
      throw InputError("it holds more than " + std::to_string(kMaxStudyMoves) +
                       " moves; the key 'flat' reads larger ones");
    }
    game_.replay({cell});
    Json json = Json::object().set("parent", path_.back().index).set("move", notation_.name(cell));
    for (const Label& label : path_.back().labels) {
      if (label.cell == cell) json.set("label", label.text);
    }
    path_.push_back({static_cast<int>(nodes_.items().size()), {}});
    add_remarks(json, node);
    nodes_.push(std::move(json));
    return true;
  }

  void leave(NodeId node) {
    if (node != kRoot) game_.undo();
    path_.pop_back();
  }

  void add_remarks(Json& json, NodeId node) {
    if (const std::string text = shown_comment(tree_, node); !text.empty())
      json.set("comment", text);
    if (is_marked(tree_, node)) json.set("marked", true);
    // The main line comes first in the list.
    if (nodes_.items().size() + 1 == last_move_ && game_.moves().size() == last_move_) {
      json.set("ends_game", true);
    }
    if (Json rest = other_properties(node); !rest.items().empty()) {
      json.set("properties", std::move(rest));
    }
  }

  // Those that have no key of their own, as pairs of a name and a value.
  Json other_properties(NodeId node) {
    const bool has_comment = !shown_comment(tree_, node).empty();
    Json rest = Json::array();
    for (const Property& property : tree_.properties(node)) {
      const auto& [name, value] = property;
      const bool has_key = node == kRoot ? name == "PB" || name == "PW" || name == "PL"
                                         : name == "HO" && value == "1";
      if (has_key || is_set_up(property) || (name == "C" && has_comment)) continue;
      if (!gives_to_child(node, property)) rest.push(Json::array().push(name).push(value));
    }
    return rest;
  }

  bool gives_to_child(NodeId node, const Property& property) {
    const std::optional<Label> label = parse_label(tree_, property);
    std::vector<Label>& labels = path_.back().labels;
    const auto has_its_cell = [&](const Label& given) { return given.cell == label->cell; };
    if (!label || !is_listed(label->cell) ||
        std::any_of(labels.begin(), labels.end(), has_its_cell) ||
        tree_.find_child(node, {game_.to_move(), label->cell}) == kNoNode) {
      return false;
    }
    labels.push_back(*label);
    return true;
  }

  const GameTree& tree_;
  Game game_;
  Notation notation_;
  std::size_t last_move_;
  std::vector<Listed> path_;
  Json header_;
  Json nodes_ = Json::array();
  int left_out_ = 0;
};

std::size_t last_move_of(const GameTree& tree) {
  const Line line = main_line(tree);
  const bool has_result = recorded_result(tree).outcome != Outcome::unknown;
  return has_result || is_end_node(tree, line.end) ? line.moves.size() : 0;
}

void add_given_remarks(GameTree& tree, NodeId node, const Json& item) {
  if (const Json* properties = given(item, "properties")) {
    about_key("properties", [&] {
      for (const Json& pair : properties->items()) {
        if (pair.items().size() != 2) throw InputError("expected pairs of a name and a value");
        add_given_property(tree, node, pair.items()[0].text(), pair.items()[1].text());
      }
    });
  }
  add_comment(tree, node, text_or(item, "comment"));
  if (is_set(item, "marked")) mark(tree, node);
}

Cell given_move(const Json& item, const LoadedGame& loaded) {
  const std::string name = required_text(item, "move");
  const std::vector<Cell> cells = loaded.notation.locate(parse_move_text(name));
  if (cells.size() == 1 && (cells[0] == kPass || loaded.game.board().contains(cells[0]))) {
    return cells[0];
  }
  throw InputError(quote(name) + " is not a cell of the board");
}

void add_given_nodes(GameTree& tree, const std::vector<Json>& items, const LoadedGame& loaded) {
  struct Added {
    NodeId node;
    std::size_t moves;
    bool ends_game;
  };
  std::vector<Added> added = {{kRoot, 0, false}};
  for (const Json& item : items) {
    const Added parent = added[required(item, "parent").integer(-1, std::ssize(added) - 2) + 1];
    require_line_length(parent.moves + 1);
    const Cell cell = given_move(item, loaded);
    if (parent.ends_game && tree.first_child(parent.node) == kNoNode)
      add_end_node(tree, parent.node);
    const NodeId node =
        tree.add_child(parent.node, Move{loaded.game.start().mover(parent.moves), cell});
    if (cell != kPass) add_label(tree, parent.node, {cell, text_or(item, "label")});
    add_given_remarks(tree, node, item);
    added.push_back({node, parent.moves + 1, is_set(item, "ends_game")});
  }
}

}  // namespace

Json study_to_json(LoadedGame loaded) {
  const std::size_t last_move = last_move_of(loaded.tree);
  if (start_of(loaded.tree) != loaded.game.start() && loaded.format == GameFormat::sgf) {
    loaded.warnings.emplace_back("only the main line is read: its stones are set up along the way");
    loaded.tree = only_the_game(loaded);
  }
  const GameTree tree = plain_tree(std::move(loaded.tree), loaded.warnings).tree;
  StudyLister lister(tree, loaded, last_move);
  if (lister.left_out() > 0) {
    loaded.warnings.push_back(
        "lines are cut short where they play on a stone or go on after the end: " +
        std::to_string(lister.left_out()));
  }
  Json json = game_to_json(loaded);
  json.set("rule_assumed", loaded.is_rule_assumed)
      .set("black", player_name(tree, Colour::black))
      .set("white", player_name(tree, Colour::white))
      .set("winner", winner_to_json(recorded_result(tree)))
      .set("comment", shown_comment(tree, kRoot))
      .set("properties", lister.take_header())
      .set("tree", lister.take_nodes());
  return json;
}

GameTree tree_of_study(const Json& request) {
  const LoadedGame loaded = position_of(request);
  GameTree tree(loaded.game.board().width(), loaded.game.board().height());
  set_players(tree, text_or(request, "black"), text_or(request, "white"));
  add_given_remarks(tree, kRoot, request);
  set_start(tree, loaded.game.start());
  const Game& game = loaded.game;
  const bool has_position = given(request, "moves") != nullptr || !game.start().is_blank();
  if (!has_position || given(request, "tree") != nullptr) {
    const Json& items = required(request, "tree");
    about_key("tree", [&] { add_given_nodes(tree, items.items(), loaded); });
  }
  if (tree.first_child(kRoot) == kNoNode)
    add_moves(tree, kRoot, game.start().to_move, game.moves());
  return tree;
}

GameTree only_the_game(const LoadedGame& loaded) {
  const Game& game = loaded.game;
  GameTree tree(loaded.tree.width(), loaded.tree.height());
  for (const Property& property : loaded.tree.properties(kRoot)) {
    if (!is_set_up(property) && property.name != "PL")
      tree.add(kRoot, property.name, property.value);
  }
  set_start(tree, game.start());
  add_moves(tree, kRoot, game.start().to_move, game.moves());
  return tree;
}

Json winner_to_json(Result result) {
  if (const std::optional<Colour> winner = result.winner()) return colour_name(*winner);
  return result.outcome == Outcome::draw ? Json("draw") : Json();
}

std::optional<Result> given_result(const Json& request) {
  if (given(request, "winner") == nullptr) return std::nullopt;
  const auto parse_outcome = [](const std::string& text) {
    return text == "draw" ? Outcome::draw : win_for(parse_colour(text));
  };
  return Result{parsed(request, "winner", parse_outcome), Ending::decision};
}

}  // namespace fivefold
