// The analysis of one position, as text and as JSON.
#pragma once

#include <string>
#include <vector>

#include "eval/rated_move.h"
#include "search/report.h"
#include "support/json.h"
#include "tools/board/drawing.h"

namespace fivefold {

// Right-aligned.
std::string padded(const std::string& text, std::size_t width);

// "54%". Only a forced result is 0% or 100%.
std::string format_chance(Score score);

// Adds the keys score, forced_in and win_chance.
Json& add_score(Json& json, Score score);

// One line on the best move, and the table of all. Neither is wider than 79 columns if `clipped`.
std::string progress_line(const Report& report);
std::string lines_table(const Report& report, bool clipped);

Json analysis_to_json(const Game& game, const Report& report);

// The line score of every legal move, the best first.
std::vector<RatedMove> rate_cells(const Game& game);
CellLabels heat_labels(const std::vector<RatedMove>& cells);
Json heat_to_json(const std::vector<RatedMove>& cells);

}  // namespace fivefold
