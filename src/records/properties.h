// What the properties of a game tree mean. They are those of SGF, whatever format a game came from.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/diagram.h"
#include "game/result.h"
#include "game/rule.h"
#include "records/game_tree.h"

namespace fivefold {

// The letters of columns and rows, from 0.
constexpr std::string_view kSgfLetters = "abcdefghijklmnopqrstuvwxyzABCDEF";

// Our own property, for the position at which RenLib opens a library.
constexpr std::string_view kLibraryStart = "XS";

// As in "hh". The cell may be off the tree's board.
std::string format_sgf_point(Cell cell);
std::optional<Cell> parse_sgf_point(const GameTree& tree, std::string_view text);

// A point or a rectangle such as "aa:cc", in reading order. Empty if the text is neither.
std::vector<Cell> parse_sgf_points(const GameTree& tree, std::string_view text);

// What is said of the whole game. It belongs on the root, but counts anywhere on the main line.
std::string_view game_information(const GameTree& tree, std::string_view name);

std::string player_name(const GameTree& tree, Colour colour);
// Upper and lower case and outer spaces do not matter.
bool is_same_player(std::string_view one, std::string_view another);
void set_players(GameTree& tree, std::string_view black, std::string_view white);

struct NamedRule {
  std::optional<Rule> rule;
  std::string words;  // another program's name for it, which may not be understood
};

// By RU, or else by the end of the game's name, where some servers put it.
NamedRule named_rule(const GameTree& tree);
// Other words for the same rule are left as they are.
void set_rule(GameTree& tree, Rule rule);

// By RE, or else by a move such as B[resign].
Result recorded_result(const GameTree& tree);
void set_outcome(GameTree& tree, Outcome outcome);

// Programs put these words in place of a move's point.
bool is_loss_word(std::string_view value);
bool is_idle_word(std::string_view value);  // a swap or the offer of a draw, which takes no turn

// AB, AW and AE.
bool is_set_up(const Property& property);
std::optional<Colour> parse_player(std::string_view value);
// Adds AB, AW and PL to the root, unless it is the usual start.
void set_start(GameTree& tree, const Diagram& start);

// Several are joined as paragraphs, each once.
std::string comment_of(const GameTree& tree, NodeId node);
// As a further paragraph.
void add_comment(GameTree& tree, NodeId node, std::string_view text);

// A move's time starts its comment, as in "250ms depth 9".
struct TimedComment {
  std::optional<std::int64_t> ms;
  std::string_view text;
};
TimedComment split_time(std::string_view comment);
std::string timed_comment(std::int64_t ms, std::string_view text);

// Text on a point of the position at a node. A label of a move belongs to the node before it.
struct Label {
  Cell cell;
  std::string text;

  friend bool operator==(const Label&, const Label&) = default;
};
std::optional<Label> parse_label(const GameTree& tree, const Property& property);
std::vector<Label> labels_of(const GameTree& tree, NodeId node);
void add_label(GameTree& tree, NodeId node, const Label& label);

// As renju diagrams do, with an A beside the main line's fifth move. False if there is none for it.
bool label_offered_fifths(GameTree& tree, const std::vector<Cell>& offers);

// RenLib's one kind of mark on a move is SGF's hot spot, or its good move.
bool is_marked(const GameTree& tree, NodeId node);
void mark(GameTree& tree, NodeId node);

// A node without a move that ends the main line, so that moves tried after it are variations.
NodeId add_end_node(GameTree& tree, NodeId parent);
bool is_end_node(const GameTree& tree, NodeId node);

// For a message, as in "the date".
std::string describe_property(std::string_view name);

}  // namespace fivefold
