#include "openings/builtin.h"

#include "embedded/caro15.h"
#include "embedded/freestyle15.h"
#include "embedded/freestyle20.h"
#include "embedded/renju15.h"
#include "embedded/standard15.h"
#include "openings/generator.h"
#include "support/input_error.h"

namespace fivefold {
namespace {

std::string_view stored_openings(Rule rule, const Board& board) {
  const int side = board.width() == board.height() ? board.width() : 0;
  if (rule == Rule::freestyle && side == 15) return embedded::freestyle15();
  if (rule == Rule::freestyle && side == 20) return embedded::freestyle20();
  if (rule == Rule::standard && side == 15) return embedded::standard15();
  if (rule == Rule::renju && side == 15) return embedded::renju15();
  if (rule == Rule::caro && side == 15) return embedded::caro15();
  return {};
}

}  // namespace

bool has_stored_openings(const Game& start) {
  return !stored_openings(start.rule(), start.board()).empty();
}

std::vector<Opening> builtin_openings(const Game& start) {
  const std::string_view stored = stored_openings(start.rule(), start.board());
  if (!stored.empty()) return parse_openings(stored, start, "built-in openings");

  OpeningRecipe recipe;
  recipe.nodes = 3000 + 5 * start.board().count(Stone::none);  // few, for the user is waiting
  std::vector<Opening> openings =
      distinct_openings(start, recipe, built_in_nnue(), {kGeneratedCount});
  if (openings.empty())
    throw InputError("found no balanced opening for this game; give --openings");
  return openings;
}

}  // namespace fivefold
