// What `fivefold analyse` was asked for.
#pragma once

#include <algorithm>
#include <string>

#include "service/analyse.h"
#include "service/review.h"
#include "tools/fivefold/terminal/game_input.h"

namespace fivefold {

struct AnalyseOptions {
  GameInput input;
  Arguments operands;
  ServiceSettings engine;
  bool json = false;
  std::string svg;

  AnalysisRequest position;  // its effort has a time of -1 unless one was given
  std::string book;

  bool review = false;
  std::size_t from = 0;
  std::string html;
  std::string sgf;
  std::string player;

  bool is_season = false;  // many games are reviewed
  int games_at_once = 1;
  std::string keep;

  bool asks_about_position() const {
    return position.lines != 0 || !position.excluded.empty() || !position.asked.empty() ||
           position.heat_map || position.distinct || position.balance != 0 ||
           position.opening_rule || position.threats || !book.empty();
  }
  Effort effort_or(std::int64_t usual_ms) const {
    Effort chosen = position.effort;
    if (chosen.time_ms < 0) chosen.time_ms = chosen.depth == 0 && chosen.nodes == 0 ? usual_ms : 0;
    return chosen;
  }
  ReviewRequest review_request(std::optional<Colour> side) const {
    return {effort_or(300), std::max<std::size_t>(from, 1), side};
  }
};

// Throws InputError or HelpRequest.
AnalyseOptions parse_analyse_options(const Arguments& arguments);

}  // namespace fivefold
