#include "tools/teacher/game_pool.h"

namespace fivefold::teacher {

LineTables make_line_tables() {
  LineTables tables;
  for (const Rule rule : kRules) tables.try_emplace(rule, rule);
  return tables;
}

GamePool::GamePool(const LineTables& tables, int side, SearchSize size, std::uint64_t seed,
                   std::span<std::uint8_t> inputs, std::span<const float> outputs)
    : tables_(&tables),
      side_(side),
      size_(size),
      random_(seed),
      inputs_(inputs),
      outputs_(outputs) {}

void GamePool::advance() {
  for (std::size_t i = 0; i < questions_.leaves.size(); ++i) {
    read_output(outputs_.subspan(i * output_floats(side_)), side_, *questions_.leaves[i]);
  }
  questions_.leaves.clear();
  questions_.free_inputs = inputs_;
  for (std::size_t i = 0; !questions_.is_full(); ++i) {
    if (i == games_.size()) {
      const int league = pick_league();
      games_.emplace_back(tables_->at(kLeagues[league].rule), league, size_, random_.next());
    }
    games_[i].advance(questions_, harvest_);
  }
}

int GamePool::pick_league() {
  int picked = 0;
  int total = 0;
  for (int league = 0; league < static_cast<int>(kLeagues.size()); ++league) {
    if (kLeagues[league].side != side_) continue;
    total += kLeagues[league].share;
    if (random_.below(total) < kLeagues[league].share) picked = league;
  }
  return picked;
}

}  // namespace fivefold::teacher
