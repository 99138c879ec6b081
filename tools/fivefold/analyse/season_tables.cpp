#include "tools/fivefold/analyse/season_tables.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "game/notation.h"
#include "service/annotation.h"
#include "support/text.h"
#include "support/utf8.h"

namespace fivefold {
namespace {

constexpr std::size_t kLongestShownName = 60;

SeasonTable::Row row_with_losses(std::string name, const Json& json,
                                 std::initializer_list<const char*> keys) {
  const Json& lost = json.at("chance_lost_per_move");
  SeasonTable::Row row = {{std::move(name)}, lost.is_null() ? 0 : lost.number()};
  for (const char* const key : keys) row.cells.push_back(json.at(key).dump());
  row.cells.push_back(chance_points(lost));
  return row;
}

SeasonTable results_table(std::string title) {
  return {std::move(title), {"", "Games", "Won", "Drawn", "Lost", "Points a move"}};
}

SeasonTable::Row results_row(std::string name, const Json& json) {
  return row_with_losses(std::move(name), json, {"games", "wins", "draws", "losses"});
}

SeasonTable colours_table(const Json& summary) {
  SeasonTable table = results_table("By colour");
  for (const Colour colour : kColours) {
    table.rows.push_back(results_row("As " + side_name(colour), summary.at(colour_name(colour))));
  }
  return table;
}

SeasonTable openings_table(const Json& summary) {
  constexpr std::size_t kMostRows = 14;
  const std::vector<Json>& openings = summary.at("openings").items();
  const bool is_one_kind = std::all_of(openings.begin(), openings.end(), [&](const Json& opening) {
    return opening.at("kind").text() == openings[0].at("kind").text();
  });
  SeasonTable table = results_table("By opening");
  if (openings.size() > kMostRows) {
    table.title +=
        ": the most played " + std::to_string(kMostRows) + " of " + std::to_string(openings.size());
  }
  for (const Json& opening : openings) {
    if (table.rows.size() == kMostRows) break;
    const std::string name = opening.at("opening").text() + " as " +
                             side_name(parse_colour(opening.at("colour").text())) +
                             (is_one_kind ? "" : ", " + opening.at("kind").text());
    table.rows.push_back(results_row(name, opening));
  }
  return table;
}

SeasonTable stages_table(const Json& summary) {
  SeasonTable table = {"By stage of the game",
                       {"", "Moves", "Mistakes", "Blunders", "Missed wins", "Points a move"}};
  for (const Json& stage : summary.at("stages").items()) {
    const Json& to = stage.at("to");
    const std::string name = stage.at("from").dump() + (to.is_null() ? " on" : " to " + to.dump());
    table.rows.push_back(
        row_with_losses(name, stage, {"moves", "mistakes", "blunders", "missed_wins"}));
  }
  return table;
}

std::string theme_in_words(std::string theme) {
  const std::map<std::string, std::string> special = {
      {"wrong-end", "wrong end of a three"},
      {"forbidden-point", "trap on a forbidden point"},
      {"four-three", "four-three"},
      {"positional", "positional, with no forced win found"}};
  if (const auto found = special.find(theme); found != special.end()) return found->second;
  std::replace(theme.begin(), theme.end(), '-', ' ');
  return theme;
}

SeasonTable themes_table(const Json& summary) {
  SeasonTable table = {"What went wrong", {"", "Times"}};
  for (const Json& theme : summary.at("themes").items()) {
    const Json& count = theme.at("count");
    table.rows.push_back(
        {{theme_in_words(theme.at("theme").text()), count.dump()}, count.number()});
  }
  return table;
}

std::string table_text(const SeasonTable& table) {
  std::size_t name_width = 0;
  for (const auto& row : table.rows) name_width = std::max(name_width, row.cells[0].size());
  const auto line = [&](const std::vector<std::string>& cells) {
    std::string text = "  " + cells[0] + std::string(name_width - cells[0].size(), ' ');
    for (std::size_t i = 1; i < cells.size(); ++i) {
      const std::size_t width = std::max(table.heads[i].size(), std::size_t{4}) + 2;
      text += std::string(width - std::min(cells[i].size(), width - 1), ' ') + cells[i];
    }
    return text + "\n";
  };
  std::string text = "\n" + table.title + "\n" + line(table.heads);
  for (const auto& row : table.rows) text += line(row.cells);
  return text;
}

}  // namespace

std::vector<SeasonTable> season_tables(const Json& summary) {
  std::vector<SeasonTable> tables = {colours_table(summary), stages_table(summary),
                                     themes_table(summary), openings_table(summary)};
  std::erase_if(tables, [](const SeasonTable& table) { return table.rows.empty(); });
  return tables;
}

std::string chance_points(const Json& share) {
  if (share.is_null()) return "-";
  const auto tenths = std::lround(share.number() * 1000);
  return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10);
}

std::string describe_flaws(const Json& game) {
  return counted(game.at("mistakes").integer(), "mistake") + ", " +
         counted(game.at("blunders").integer(), "blunder") + ", " +
         counted(game.at("missed_wins").integer(), "missed win");
}

std::string describe_season(const Json& summary) {
  const Json& lost = summary.at("chance_lost_per_move");
  return counted(summary.at("games").integer(), "game") + " and " +
         counted(summary.at("moves").integer(), "judged move") + ": " + describe_flaws(summary) +
         "." +
         (lost.is_null() ? ""
                         : " A move gave away " + chance_points(lost) +
                               " points of win chance, out of 100, on average.");
}

std::string describe_pairing(const Json& game) {
  const auto name = [&](Colour colour) {
    const std::string plain = plain_line(game.at(colour_name(colour)).text(), kLongestShownName);
    return plain.empty() ? side_name(colour) : plain;
  };
  return name(Colour::black) + " against " + name(Colour::white);
}

std::string describe_reviewed(const Json& game) {
  return describe_pairing(game) + ": " + game.at("ending").text() + "; " + describe_flaws(game);
}

std::string describe_move(const Json& move) {
  return move.at("number").dump() + ". " + side_name(parse_colour(move.at("colour").text())) + " " +
         move.at("move").text();
}

std::string season_text(const Json& summary) {
  const Json& player = summary.at("player");
  std::string text =
      "\n" + (player.is_null() ? "Both sides" : plain_line(player.text(), kLongestShownName)) +
      " in " + describe_season(summary) + "\n";
  for (const SeasonTable& table : season_tables(summary)) text += table_text(table);
  if (!summary.at("worst").items().empty()) text += "\nThe worst moments\n";
  for (const Json& move : summary.at("worst").items()) {
    text += "  Game " + move.at("game").dump() + ", " + describe_move(move) + ", " +
            verdict_on(move) + "\n      " + move.at("explanation").text() + "\n";
  }
  return text;
}

}  // namespace fivefold
