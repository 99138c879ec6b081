// A season's summary in words and tables, for the terminal and the page alike.
#pragma once

#include <string>
#include <vector>

#include "support/json.h"

namespace fivefold {

struct SeasonTable {
  struct Row {
    std::vector<std::string> cells;  // a name, and then numbers
    double bar = 0;                  // what the page draws beside it
  };

  std::string title;
  std::vector<std::string> heads;
  std::vector<Row> rows{};
};

// By colour, by stage, by theme and by opening.
std::vector<SeasonTable> season_tables(const Json& summary);

// As in "12 games and 240 judged moves. 3 mistakes, ...".
std::string describe_season(const Json& summary);

// These take a row of `per_game`. As in "Ann against Bob", and that with its ending and flaws.
std::string describe_pairing(const Json& game);
std::string describe_flaws(const Json& game);
std::string describe_reviewed(const Json& game);

// Of a reviewed move, as in "12. White h8".
std::string describe_move(const Json& move);

// A share of the win chance in points, as in "4.2", or "-" for null.
std::string chance_points(const Json& share);

std::string season_text(const Json& summary);

}  // namespace fivefold
