#include "search/score.h"

#include <cmath>

#include "eval/rated_move.h"

namespace fivefold {

std::string format_score(Score score) {
  std::string text(1, score < 0 ? '-' : '+');
  if (is_forced(score)) text += 'M';
  return text + std::to_string(is_forced(score) ? plies_to_five(score) : std::abs(score));
}

double win_chance(Score score) {
  if (is_forced(score)) return is_win(score) ? 1 : 0;
  return 1 / (1 + std::exp(-static_cast<double>(score) / kPointsPerLogit));
}

}  // namespace fivefold
