#include "tools/fivefold/match/standings_csv.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "support/text.h"
#include "tools/fivefold/match/summary.h"

namespace fivefold {
namespace {

// As in "Sept2" or "March 1".
bool reads_as_date(std::string_view lower) {
  constexpr std::array<std::string_view, 12> kMonths = {
      "january", "february", "march",     "april",   "may",      "june",
      "july",    "august",   "september", "october", "november", "december"};
  const std::string_view word(lower.begin(),
                              std::find_if_not(lower.begin(), lower.end(), is_letter));
  return word.size() >= 3 && std::any_of(lower.begin(), lower.end(), is_digit) &&
         std::any_of(kMonths.begin(), kMonths.end(),
                     [&](std::string_view month) { return month.starts_with(word); });
}

bool reads_as_text(std::string_view text) {
  if (text.empty()) return true;
  // Some spreadsheets read the full-width forms of signs and digits as the plain ones.
  if ((text[0] & 0x80) != 0) return !text.starts_with("\xef\xbc");
  const std::string lower = to_lower(text);
  return is_letter(text[0]) && lower != "true" && lower != "false" && !reads_as_date(lower);
}

}  // namespace

std::string csv_text(std::string_view text) {
  std::string field = reads_as_text(text) ? "\"" : "\"'";
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return field + '"';
}

// Excel needs the byte order mark to read UTF-8. The name comes first because only there its quotes
// hold even if the spreadsheet splits at semicolons.
std::string standings_to_csv(const MatchSettings& settings, const Standings& standings) {
  std::string text = "\xef\xbb\xbf";
  text += "engine,place,points,games,wins,draws,losses,forfeits,fouls,rating\r\n";
  for (const EngineResult& row : standings.ranking()) {
    text += csv_text(settings.engines[row.engine].name) + ',' + std::to_string(row.place) + ',' +
            format_decimals(row.all.points(), 1) + ',';
    for (const int count : {row.all.total(), row.all.wins, row.all.draws, row.all.losses,
                            row.forfeit_count(), row.foul_count()}) {
      text += std::to_string(count) + ',';
    }
    if (row.played.total() > 0) text += std::to_string(std::lround(row.rating));
    text += "\r\n";
  }
  return text;
}

}  // namespace fivefold
