#include "tools/teacher/record.h"

#include <cmath>

namespace fivefold::teacher {
namespace {

// The share of a value target that comes from the rest of the game, as in TD(lambda).
constexpr float kHindsight = 0.8F;

}  // namespace

std::span<std::uint8_t> Record::add_searched(LabelledMove move, Outlook outlook, bool is_best) {
  searches_.push_back({moves_.size(), outlook, is_best});
  moves_.push_back(move);
  samples_.resize(searches_.size() * sample_bytes(league_.side));
  return sample(searches_.size() - 1);
}

void Record::finish(Outlook last, Harvest& harvest) {
  if (searches_.empty()) return;
  write_targets(last);
  harvest.samples.insert(harvest.samples.end(), samples_.begin(), samples_.end());

  const Colour mover = kColours[moves_.size() % 2];
  std::optional<Colour> winner;
  if (last.draw_chance == 0) winner = last.score > 0.5F ? mover : other(mover);
  harvest.games.push_back({league_.rule, league_.side, league_.side, winner, moves_});
}

void Record::clear() {
  moves_.clear();
  searches_.clear();
  samples_.clear();
}

std::span<std::uint8_t> Record::sample(std::size_t index) {
  const std::size_t bytes = sample_bytes(league_.side);
  return std::span(samples_).subspan(index * bytes, bytes);
}

void Record::write_targets(Outlook last) {
  Outlook target = last;
  std::size_t ply = moves_.size();
  for (std::size_t index = searches_.size(); index-- > 0;) {
    const Search& search = searches_[index];
    if ((ply - search.ply) % 2 != 0) target.score = 1 - target.score;
    ply = search.ply;
    // What follows a wild move says nothing about the position before it.
    const float hindsight = search.best_was_played ? kHindsight : 0;
    target = {std::lerp(search.outlook.score, target.score, hindsight),
              std::lerp(search.outlook.draw_chance, target.draw_chance, hindsight)};
    write_outlook(sample(index), target);
  }
}

}  // namespace fivefold::teacher
