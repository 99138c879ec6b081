#include "tools/fivefold/analyse/season_page.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "records/svg.h"
#include "service/annotation.h"
#include "service/position.h"
#include "support/utf8.h"
#include "tools/fivefold/analyse/season_tables.h"
#include "tools/fivefold/html/page.h"

namespace fivefold {
namespace {

std::string escaped(std::string_view text) {
  constexpr std::size_t kLongestText = 2000;
  return markup_text(text, kLongestText);
}

// `start` is the tag's name and any attributes.
std::string wrapped(const std::string& start, const std::string& markup) {
  return "<" + start + ">" + markup + "</" + start.substr(0, start.find(' ')) + ">\n";
}

std::string cells_html(const std::string& tag, const std::vector<std::string>& cells) {
  std::string html;
  for (const std::string& cell : cells) html += wrapped(tag, escaped(cell));
  return html;
}

std::string table_html(const SeasonTable& table) {
  double longest = 1e-9;
  for (const SeasonTable::Row& row : table.rows) longest = std::max(longest, row.bar);
  std::string rows = wrapped("tr", cells_html("th", table.heads) + "<td class=\"bar\"></td>");
  for (const SeasonTable::Row& row : table.rows) {
    const std::string width = std::to_string(std::lround(100 * row.bar / longest));
    const std::string bar = wrapped("div style=\"width:" + width + "%\"", "");
    rows += wrapped("tr", cells_html("td", row.cells) + wrapped("td class=\"bar\"", bar));
  }
  return wrapped("section", wrapped("h2", escaped(table.title)) +
                                wrapped("div class=\"scrolls\"", wrapped("table", rows)));
}

// A missed win from before the move, or else the move and any win that it allowed.
Figure figure_of_moment(const Json& move) {
  LoadedGame loaded = position_of(move.at("played"));
  Game& game = loaded.game;
  const Notation notation = loaded.notation;
  const Cell played = game.moves().at(move.at("number").integer() - 1);
  const bool is_missed = !move.at("missed").is_null();
  while (std::ssize(game.moves()) > move.at("number").integer() - (is_missed ? 1 : 0)) game.undo();

  Figure figure(game, notation);
  const Json& win = move.at(is_missed ? "missed" : "allowed");
  if (!win.is_null()) figure.add_line(cells_of_names(win.at("line"), notation));
  std::vector<std::string> legend;
  if (!win.is_null()) legend.emplace_back(is_missed ? "1: the win." : "1: the opponent's win.");
  if (!is_missed || figure.board.is_empty(played)) {
    figure.marks.push_back({played, is_missed ? MarkShape::cross : MarkShape::triangle});
    legend.emplace_back(is_missed ? "Cross: the move played." : "Triangle: the move played.");
  }
  const Cell better = better_line(move, notation).at(0);
  if (!is_missed && figure.board.is_empty(better)) {
    figure.labels.push_back({better, "A"});
    legend.emplace_back("A: the better move.");
  }
  for (const std::string& part : legend) figure.caption += part + " ";
  return figure;
}

std::string moments_html(const Json& summary) {
  std::string html;
  for (const Json& move : summary.at("worst").items()) {
    const Json& game = summary.at("per_game").items().at(move.at("game").integer() - 1);
    const std::string number = move.at("game").dump();
    const std::string link = wrapped("a href=\"#game-" + number + "\"",
                                     "Game " + number + ": " + escaped(describe_pairing(game)));
    const std::string words = wrapped("h3", escaped(describe_move(move))) + wrapped("p", link) +
                              wrapped("p class=\"warning\"", escaped(verdict_on(move))) +
                              wrapped("p", escaped(move.at("explanation").text()));
    html += wrapped("figure", format_svg(figure_of_moment(move)) + wrapped("figcaption", words));
  }
  return html.empty() ? wrapped("p", "No move was marked.") : html;
}

}  // namespace

void SeasonPage::add_game(const Json& review, const Json& row) {
  std::string flaws;
  for (const Json& move : review.at("review").items()) {
    if (move.at("flaw").is_null()) continue;
    flaws += wrapped("li", wrapped("b", escaped(describe_move(move))) +
                               wrapped("span class=\"warning\"", escaped(verdict_on(move)) + ".") +
                               escaped(move.at("explanation").text()));
  }
  const std::string number = row.at("game").dump();
  const std::string heading = wrapped("b", number + ". " + escaped(describe_pairing(row))) +
                              wrapped("span class=\"quiet\"", escaped(row.at("ending").text() +
                                                                      "; " + describe_flaws(row)));
  const std::string source = row.at("opening").text() + ". Game " + review.at("game").dump() +
                             " of " + review.at("file").text();
  // A link to what a closed <details> holds opens it.
  games_ += wrapped("details",
                    wrapped("summary", heading) +
                        wrapped(R"(p class="quiet" id="game-)" + number + "\"", escaped(source)) +
                        wrapped("ul", flaws));
}

std::string SeasonPage::html(const Json& summary, const std::vector<std::string>& errors) const {
  const Json& player = summary.at("player");
  std::map<std::string, std::string, std::less<>> slots = {
      {"title",
       player.is_null() ? "Review of many games" : "The games of " + escaped(player.text())},
      {"headline", escaped(describe_season(summary))},
      {"errors", ""},
      {"tables", ""},
      {"moments", moments_html(summary)},
      {"games", games_}};
  for (const std::string& error : errors) {
    slots["errors"] += wrapped("p class=\"warning\"", "Left out: " + escaped(error));
  }
  for (const SeasonTable& table : season_tables(summary)) slots["tables"] += table_html(table);
  std::string page;
  expand_page(
      "season/page.html", [&](std::string_view text) { page += text; },
      [&](std::string_view slot) { page += slots.at(std::string(slot)); });
  return page;
}

}  // namespace fivefold
