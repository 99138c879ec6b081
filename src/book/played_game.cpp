#include "book/played_game.h"

#include "records/line.h"
#include "records/properties.h"
#include "support/bytes.h"
#include "support/text.h"

namespace fivefold {
namespace {

bool is_study(const ReadGame& read) {
  const GameTree& tree = read.tree;
  return read.format == GameFormat::lib ||
         (has_variations(tree) && recorded_result(tree).outcome == Outcome::unknown &&
          player_name(tree, Colour::black).empty() && player_name(tree, Colour::white).empty());
}

}  // namespace

PlayedGame played_game(const Game& game, std::string_view black, std::string_view white) {
  PlayedGame played = {0, game.start(), game.moves(), game.result().outcome};
  const auto mix = [&](std::uint64_t number) { played.key = scramble(played.key + number + 1); };
  BookPosition position(game.board(), game.start());
  mix(position.key());
  for (const Cell move : game.moves()) {
    position.play(move);
    mix(position.key());
  }
  mix(static_cast<std::uint64_t>(played.outcome));
  for (const std::string_view name : {black, white}) mix(checksum(to_lower(trim(name))));
  return played;
}

bool has_variations(const GameTree& tree) {
  for (NodeId node = kRoot + 1; node < tree.node_count(); ++node) {
    if (tree.next_sibling(node) != kNoNode) return true;
  }
  return false;
}

std::optional<PlayedGame> played_game(const ReadGame& read, Rule rule, Warnings& warnings) {
  if (is_study(read)) return std::nullopt;
  const GameTree& tree = read.tree;
  try {
    const Line line = main_line(tree);
    if (line.moves.empty()) return std::nullopt;
    if (line.start != start_of(tree)) throw InputError("stones are set up after its first move");
    Game game(rule, tree.width(), tree.height(), line.start);
    game.replay(line.moves);
    game.declare(recorded_result(tree));
    return played_game(game, player_name(tree, Colour::black), player_name(tree, Colour::white));
  } catch (const InputError& error) {
    add_warning(warnings, std::string("a game is not counted: ") + error.what());
    return std::nullopt;
  }
}

}  // namespace fivefold
