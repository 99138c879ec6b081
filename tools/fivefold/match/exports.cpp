#include "tools/fivefold/match/exports.h"

#include "records/sgf.h"
#include "system/replaced_file.h"
#include "tools/fivefold/match/report.h"
#include "tools/fivefold/match/standings_csv.h"
#include "tools/fivefold/match/summary_json.h"

namespace fivefold {
namespace {

// Rating programs read tags literally and know no escapes.
std::string pgn_tag(std::string_view name, std::string_view value) {
  std::string text = "[" + std::string(name) + " \"";
  for (const char c : value) text += c == '"' ? '\'' : c == '\\' ? '/' : c;
  return text + "\"]\n";
}

// White and Black are the real colours of the stones, as with c-gomoku-cli.
std::string format_pgn(const GameRecord& record, Reason reason) {
  const std::string result = record.outcome == Outcome::draw        ? "1/2-1/2"
                             : record.outcome == Outcome::white_won ? "1-0"
                                                                    : "0-1";
  return pgn_tag("Round", record.title) + pgn_tag("White", record.white) +
         pgn_tag("Black", record.black) + pgn_tag("Result", result) +
         pgn_tag("Termination", reason_name(reason)) + "\n" + result + "\n\n";
}

}  // namespace

void write_exports(const MatchFolder& folder) {
  ReplacedFile sgf(folder.path() / "games.sgf");
  ReplacedFile pgn(folder.path() / "results.pgn");
  write_report(folder, [&](const GameResult& result) {
    const GameRecord record = record_of(result, folder.settings());
    sgf.write(format_sgf(record));
    pgn.write(format_pgn(record, result.reason));
  });
  sgf.commit();
  pgn.commit();
  replace_file(folder.path() / "standings.csv",
               standings_to_csv(folder.settings(), folder.standings()));
  replace_file(folder.path() / "summary.json",
               summary_to_json(folder.settings(), folder.standings()).dump() + "\n");
}

}  // namespace fivefold
