// Scores are from the mover's side. A forced result (a mate score) is stored with its distance in
// plies.
#pragma once

#include <string>

namespace fivefold {

using Score = int;

constexpr Score kDraw = 0;
constexpr Score kWin = 30000;
constexpr Score kInfinite = kWin + 1;
constexpr Score kSlowestWin = kWin - 2000;

// The mover, or for a loss the opponent, makes five on the given ply, the next one being 1.
constexpr Score win_in(int plies) {
  return kWin - plies;
}
constexpr Score loss_in(int plies) {
  return plies - kWin;
}

constexpr bool is_win(Score score) {
  return score >= kSlowestWin;
}
constexpr bool is_loss(Score score) {
  return score <= -kSlowestWin;
}
constexpr bool is_forced(Score score) {
  return is_win(score) || is_loss(score);
}
constexpr int plies_to_five(Score score) {
  return kWin - (score < 0 ? -score : score);
}

// A move's score for its player, from that of the position after it; and the other way round.
constexpr Score score_before(Score after) {
  return -after + (is_win(after) ? 1 : is_loss(after) ? -1 : 0);
}
constexpr Score score_following(Score before) {
  return -before - (is_win(before) ? 1 : is_loss(before) ? -1 : 0);
}

// "+35", "-7", "+M9" or "-M8".
std::string format_score(Score score);

// The expected share of the point, from 0 to 1.
double win_chance(Score score);

}  // namespace fivefold
