#pragma once

#include <deque>
#include <map>

#include "tools/teacher/self_play.h"

namespace fivefold::teacher {

using LineTables = std::map<Rule, LineTable>;

LineTables make_line_tables();

// As many games on one board size as it takes to fill one thread's part of a batch.
class GamePool {
 public:
  // The side must be that of a league. The tables and the memory must outlive the pool.
  GamePool(const LineTables& tables, int side, SearchSize size, std::uint64_t seed,
           std::span<std::uint8_t> inputs, std::span<const float> outputs);

  // Reads the network's outputs for the last inputs, if any, and writes new inputs.
  void advance();

  Harvest& harvest() { return harvest_; }

 private:
  int pick_league();

  const LineTables* tables_;
  int side_;
  SearchSize size_;
  Random random_;
  std::span<std::uint8_t> inputs_;
  std::span<const float> outputs_;
  std::deque<SelfPlay> games_;
  Questions questions_;
  Harvest harvest_;
};

}  // namespace fivefold::teacher
