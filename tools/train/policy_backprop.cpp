#include "tools/train/policy_backprop.h"

#include <algorithm>
#include <cmath>

#include "lines/tactics.h"
#include "tools/train/soft_policy.h"

namespace fivefold {
namespace {

// Most moves are far too unlikely to teach anything, and each costs as much as a likely one.
constexpr float kLeastGradient = 1e-4F;

}  // namespace

PolicyBackprop::PolicyBackprop(const Model& model, float loss_weight)
    : model_(model),
      loss_weight_(loss_weight),
      taps_(std::size_t{2} * kTapCount),
      filtered_(kMaxCells) {
  for (const Rule rule : kRules) filters_.emplace_back(model.table(rule));
}

void PolicyBackprop::start_batch(Rule rule) {
  rule_ = rule;
  rows_of_taps_.assign(taps_.size(), 0);
}

Losses PolicyBackprop::forward(const Position& position, const Target& target, CellBackprop& cells,
                               const FloatHead& head, const Views& weights) {
  weights_ = weights;
  filtered_count_ = 0;
  rate_choices(position, cells, head);
  if (choices_.size() < 2 || choice_at(target.best) == nullptr) {
    choices_.clear();
    return {};
  }
  const float least = best_choice().logit - kFilteredLogits;
  for (Choice& choice : choices_) {
    if (choice.logit >= least) filter_choice(position, cells, choice);
  }
  return score_choices(target);
}

void PolicyBackprop::rate_choices(const Position& position, CellBackprop& cells,
                                  const FloatHead& head) {
  choices_.clear();
  const Replies replies = find_replies(position);
  for (const CellId id : replies.cells) {
    if (position.is_forbidden(id)) continue;
    Choice& choice = choices_.emplace_back(Choice{id, &cells[id], {-1, -1}, rate(cells[id].views)});
    for (int age = 0; age < kRecentMoves; ++age) {
      if (position.recent_move(age) == kNoCell) continue;
      choice.distances[age] = distance_class(cell_of(id) - cell_of(position.recent_move(age)));
      choice.logit += head.nearness[age][choice.distances[age]];
    }
  }
}

void PolicyBackprop::filter_choice(const Position& position, CellBackprop& cells, Choice& choice) {
  Filtered& filtered = filtered_[filtered_count_++];
  Neighbours neighbours;
  filtered.choice = &choice;
  filtered.count = filters_[index_of(rule_)].find_neighbours(position.lines(choice.id), neighbours);
  for (int i = 0; i < filtered.count; ++i) {
    filtered.cells[i] = &cells[neighbours[i].cell];
    filtered.taps[i] = &tap_for(neighbours[i].tap, position.mover());
  }
  for (int view = 0; view < 2; ++view) {
    Block sum = choice.cell->views[view];
    for (int i = 0; i < filtered.count; ++i) {
      add_products(sum, filtered.taps[i]->values[view], filtered.cells[i]->views[view]);
    }
    filtered.views[view] = clipped(sum, 0, kCellLimit);
  }
  choice.logit += rate(filtered.views) - rate(choice.cell->views);
  choice.is_filtered = true;
}

PolicyBackprop::Tap& PolicyBackprop::tap_for(int number, Colour mover) {
  const int index = index_of(mover) * kTapCount + number;
  if (std::size_t& row = rows_of_taps_[index]; row == 0) {
    row = model_.tap_row(family_of(rule_, mover), tap_of_mover(number, mover));
    taps_[index].gradient = {};
    for (int view = 0; view < 2; ++view) {
      taps_[index].values[view] = model_.clipped_row(row + (view ^ index_of(mover)));
    }
  }
  return taps_[index];
}

float PolicyBackprop::rate(const Views& views) const {
  Block products{};
  for (int view = 0; view < 2; ++view) add_products(products, views[view], weights_[view]);
  return sum_of(products);
}

const PolicyBackprop::Choice& PolicyBackprop::best_choice() const {
  return *std::ranges::max_element(choices_, {}, &Choice::logit);
}

PolicyBackprop::Choice* PolicyBackprop::choice_at(CellId cell) {
  const auto choice = std::ranges::lower_bound(choices_, cell, {}, &Choice::id);
  return choice != choices_.end() && choice->id == cell ? &*choice : nullptr;
}

// The softmax cross-entropy, which leaves each choice its gradient.
Losses PolicyBackprop::score_choices(const Target& target) {
  float all_odds = 0;
  for (const Candidate candidate : target.candidates) {
    if (Choice* const choice = choice_at(candidate.cell())) {
      all_odds += choice->gradient = odds_of(candidate, target.best);
    }
  }
  const float temperature = all_odds > 0 ? kSoftTemperature : 1;
  if (all_odds == 0) all_odds = choice_at(target.best)->gradient = 1;

  const Choice& best = best_choice();
  const float highest = best.logit;
  favourite_ = best.id;
  Losses losses = {.choices = 1, .hits = choice_at(target.best)->logit == highest ? 1.0 : 0.0};
  float total = 0;
  for (Choice& choice : choices_) {
    total += choice.logit = std::exp(std::max((choice.logit - highest) / temperature, -30.0F));
  }
  for (Choice& choice : choices_) {
    const float wanted = choice.gradient / all_odds;
    const float chance = choice.logit / total;
    if (wanted > 0) losses.policy += wanted * std::log(wanted / chance);
    choice.gradient = loss_weight_ * (chance - wanted) / temperature;
  }
  return losses;
}

Views PolicyBackprop::backward(FloatHead& head_gradient) {
  Views weights_gradient{};
  for (const Choice& choice : choices_) {
    if (std::abs(choice.gradient) < kLeastGradient * loss_weight_) continue;
    for (int age = 0; age < kRecentMoves; ++age) {
      if (choice.distances[age] >= 0)
        head_gradient.nearness[age][choice.distances[age]] += choice.gradient;
    }
    if (choice.is_filtered) continue;
    for (int view = 0; view < 2; ++view) {
      add_scaled(weights_gradient[view], choice.cell->views[view], choice.gradient);
      add_scaled(choice.cell->gradient[view], weights_[view], choice.gradient);
    }
  }
  for (const Filtered& filtered : std::span(filtered_).first(filtered_count_)) {
    for (int view = 0; view < 2; ++view) {
      add_scaled(weights_gradient[view], filtered.views[view], filtered.choice->gradient);
    }
    backward_filter(filtered);
  }
  return weights_gradient;
}

void PolicyBackprop::backward_filter(const Filtered& filtered) {
  for (int view = 0; view < 2; ++view) {
    Block gradient{};
    add_scaled(gradient, weights_[view], filtered.choice->gradient);
    gradient = unclipped(gradient, filtered.views[view], 0, kCellLimit);
    add_scaled(filtered.choice->cell->gradient[view], gradient, 1);
    for (int i = 0; i < filtered.count; ++i) {
      add_products(filtered.taps[i]->gradient[view], gradient, filtered.cells[i]->views[view]);
      add_products(filtered.cells[i]->gradient[view], gradient, filtered.taps[i]->values[view]);
    }
  }
}

void PolicyBackprop::finish_batch(Gradient& gradient) const {
  for (std::size_t i = 0; i < taps_.size(); ++i) {
    if (rows_of_taps_[i] == 0) continue;
    const std::size_t mover = i / kTapCount;
    for (std::size_t view = 0; view < 2; ++view)
      gradient.add_to_row(model_, rows_of_taps_[i] + (view ^ mover), taps_[i].gradient[view]);
  }
}

}  // namespace fivefold
