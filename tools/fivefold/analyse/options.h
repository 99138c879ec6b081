// What `fivefold analyse` was asked for.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/analyst.h"
#include "openings/opening_rule.h"
#include "tools/fivefold/terminal/game_input.h"

namespace fivefold {

struct AnalyseOptions {
  GameInput input;
  Arguments operands;
  Effort effort{.time_ms = -1};
  int threads = 1;
  std::size_t hash_mb = 128;
  SharedNnue nnue = built_in_nnue();
  bool json = false;

  int lines = 0;
  // As they were named, which is before the board's height is known.
  std::vector<Cell> excluded;
  std::vector<Cell> asked;
  bool heat_map = false;
  bool distinct = false;
  std::string book;

  bool balance = false;
  int stones = 0;

  std::optional<OpeningRule> opening_rule;
  int fifths = 0;
  std::vector<Cell> offers;

  bool review = false;
  std::size_t from = 0;
  std::string html;

  bool asks_about_position() const {
    return lines != 0 || !excluded.empty() || !asked.empty() || heat_map || distinct || balance ||
           opening_rule || !book.empty();
  }
  Effort effort_or(std::int64_t usual_ms) const {
    Effort chosen = effort;
    if (chosen.time_ms < 0) chosen.time_ms = effort.depth == 0 && effort.nodes == 0 ? usual_ms : 0;
    return chosen;
  }
};

// Throws InputError or HelpRequest.
AnalyseOptions parse_analyse_options(const Arguments& arguments);

}  // namespace fivefold
