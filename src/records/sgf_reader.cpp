#include <algorithm>
#include <utility>

#include "records/properties.h"
#include "records/sgf.h"
#include "records/sgf_scanner.h"
#include "support/text.h"

namespace fivefold {
namespace {

constexpr std::size_t kMaxSetUpPoints = 10'000'000;  // a few bytes can name a whole board
constexpr std::size_t kMaxNodeValues = 10'000;

// Properties whose value is or may look like a point, and which place no stone. SW and 5A are the
// swap and the offered fifth moves of some servers.
constexpr std::string_view kSgfRemarks =
    " C N TR SQ CR MA SL LB TB TW DD VW AR LN L M AN AP BR WR BT WT BC WC CP EV ON OT PC RO SO US"
    " TE PB PW GN GC RE RU SW 5A XR ";

// Before FF[4] only the capitals counted, as in "AddBlack". A short name may be in either case.
std::string short_name(std::string_view written) {
  if (is_digit(written[0])) return to_upper(written);  // no old name had a digit
  std::string capitals(written);
  std::erase_if(capitals, [](char c) { return is_letter(c) && to_lower(c) == c; });
  const bool has_capital = std::any_of(capitals.begin(), capitals.end(), is_letter);
  return to_upper(written.size() <= 2 || !has_capital ? written : capitals);
}

// Read in the wrong character set, half of a character escapes or absorbs the ']' after it. The
// value then runs on to the end of the next property's, as in "...;W[hh" or "...]SZ[19".
bool may_hide_property(std::string_view value) {
  const std::size_t open = value.find_last_of("[]");
  if (open == std::string_view::npos || value[open] != '[') return false;
  const std::string_view before = value.substr(0, open);
  const std::size_t name = before.find_last_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") + 1;
  const std::size_t last = before.substr(0, name).find_last_not_of("];( \t\n");
  return name < open && last != std::string_view::npos &&
         static_cast<unsigned char>(before[last]) >= 0x80;
}

class SgfTreeBuilder : public SgfListener {
 public:
  // The finished game, after the scanner has ended it.
  ReadGame take() { return std::move(game_); }

 private:
  struct WrittenProperty {
    std::string written;  // empty for a further value
    std::string name;
    std::string value;
  };

  struct Place {
    NodeId node = kNoNode;  // until the root is read
    std::size_t moves = 0;
  };

  void begin_game() override {
    game_ = {};
    place_ = {};
    is_on_main_line_ = true;
    has_capital_points_ = false;
  }

  void end_game() override {
    finish_node();
    const auto type = parse_integer(game_information(game_.tree, "GM"));
    if (!type || named_rule(game_.tree).rule) return;
    warn("GM[" + std::to_string(*type) + "] says that the game is " +
         (type == 1 ? "Go" : "another") + "; it is read as five in a row");
  }

  void begin_variation() override {
    finish_node();
    if (forks_.size() > 2 * std::size_t{kMaxTreeDepth})
      throw InputError("variations are nested too deeply");
    forks_.push_back(place_);
  }

  void end_variation() override {
    finish_node();
    const Place fork = {std::max(forks_.back().node, kRoot), forks_.back().moves};
    // Brackets with no node in them are no branch.
    if (place_.node > fork.node) is_on_main_line_ = false;
    place_ = fork;
    forks_.pop_back();
  }

  void begin_node() override {
    finish_node();
    is_in_node_ = true;
  }

  void property(const std::string& name, const std::string& value) override {
    if (name.empty() && node_.empty()) return;
    if (node_.size() == kMaxNodeValues) {
      throw InputError("a node with more than " + std::to_string(kMaxNodeValues) + " values");
    }
    if (may_hide_property(value)) {
      warn(
          "a text seems to have swallowed a move or a property; CA must name the file's "
          "character set");
    }
    node_.push_back({name, name.empty() ? node_.back().name : short_name(name), value});
    is_in_node_ = true;
  }

  // The properties of a node come in any order, so its size and its move are looked for first. A
  // move on the root, or a second move, starts a node of its own.
  void finish_node() {
    if (!std::exchange(is_in_node_, false)) return;
    std::vector<std::optional<Move>> moves;
    for (const WrittenProperty& each : node_) {
      if (each.name == "SZ" && !each.written.empty() && is_on_main_line_) set_size(each.value);
    }
    for (WrittenProperty& each : node_) moves.push_back(move_in(each));
    auto first = std::find_if(moves.begin(), moves.end(), [](auto move) { return move; });
    if (place_.node == kNoNode) {
      place_.node = kRoot;
    } else {
      descend(first == moves.end() ? std::nullopt : *first);
    }
    if (place_.node == kRoot) first = moves.end();
    for (auto move = moves.begin(); move != moves.end(); ++move) {
      if (!*move) keep(node_[move - moves.begin()]);
      if (*move && move != first) descend(*move);
    }
    node_.clear();
  }

  void descend(std::optional<Move> move) {
    place_.node = game_.tree.add_child(place_.node, move);
    if (move) require_line_length(++place_.moves);
  }

  void set_size(const std::string& value) {
    const auto sides = split(value, ':');
    GameTree& tree = game_.tree;
    const int side_before = std::max(tree.width(), tree.height());
    tree.set_size(parse_integer(sides.front()).value_or(0),
                  parse_integer(sides.back()).value_or(0));
    if (has_capital_points_ && std::max({side_before, tree.width(), tree.height()}) > 26) {
      throw InputError("SZ must come before the stones beyond z");
    }
  }

  std::optional<Move> move_in(WrittenProperty& property) {
    if ((property.name != "B" && property.name != "W") || property.written.empty()) return {};
    const GameTree& tree = game_.tree;
    const Colour colour = property.name == "B" ? Colour::black : Colour::white;
    const std::string word = to_lower(trim(property.value));
    const bool is_old_pass = word == "tt" && std::max(tree.width(), tree.height()) < 20;
    if (word.empty() || word == "pass" || is_old_pass) return Move{colour, kPass};
    if (const std::optional<Cell> cell = parse_sgf_point(tree, property.value)) {
      has_capital_points_ = has_capital_points_ || word != trim(property.value);
      return Move{colour, *cell};
    }
    if (is_loss_word(word) || is_idle_word(word)) return {};
    if (property.written.size() > 1) {
      // Not every word with one capital is an old name: "Winner[Ann]" is no move.
      property.name = to_upper(property.written);
    } else if (is_on_main_line_) {
      throw InputError("move " + std::to_string(place_.moves + 1) +
                       " is not a point: " + quote(property.value));
    } else {
      warn("a variation has a move that is not a point: " + quote(property.value));
    }
    return {};
  }

  void keep(const WrittenProperty& property) {
    const auto& [written, name, value] = property;
    if (name == "FF" || name == "CA" || name == "SZ") return;
    if (name == "GM" && parse_integer(value).value_or(4) == 4) return;
    if (is_set_up({name, value})) {
      check_set_up(property);
    } else if (name == "PL") {
      if (!parse_player(value)) warn("PL names no colour and is passed over: " + quote(value));
    } else if (is_on_main_line_) {
      note_unknown(property);
    }
    // Written back, a further value of a move could not be told from a move.
    if (written.empty() && (name == "B" || name == "W")) return;
    game_.tree.add(place_.node, name, value);
  }

  void check_set_up(const WrittenProperty& property) {
    const std::size_t points = parse_sgf_points(game_.tree, property.value).size();
    set_up_points_ += points;
    if (set_up_points_ > kMaxSetUpPoints)
      throw InputError("more than " + std::to_string(kMaxSetUpPoints) + " set-up points");
    if (points > 0) return;
    if (is_on_main_line_ && property.name != "AE")
      throw InputError("a set-up stone is not a point: " + quote(property.value));
    warn(property.name + " is not a point and is passed over: " + quote(property.value));
  }

  // Programs keep all sorts of things in properties of their own. Only points can be stones.
  void note_unknown(const WrittenProperty& property) {
    const std::string_view value = property.value;
    const auto cell = parse_sgf_point(game_.tree, value.substr(0, value.find_first_of(",: ")));
    if (!cell || !game_.tree.contains(*cell)) return;
    if (kSgfRemarks.find(" " + property.name + " ") != std::string_view::npos) return;
    warn("the property " + quote(property.name) +
         " is not understood, and may hold stones that are not on the board");
  }

  void warn(const std::string& text) { add_warning(game_.warnings, text); }

  ReadGame game_;
  std::vector<WrittenProperty> node_;
  bool is_in_node_ = false;
  Place place_;
  std::vector<Place> forks_;
  bool is_on_main_line_ = true;  // it takes the first branch, so it ends at the first ')'
  bool has_capital_points_ = false;
  std::size_t set_up_points_ = 0;  // in the whole file
};

}  // namespace

void read_sgf(std::string_view text, const GameVisitor& visit) {
  SgfTreeBuilder builder;
  scan_sgf(text, builder, [&] { visit(builder.take()); });
}

}  // namespace fivefold
