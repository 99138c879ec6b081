#include "tools/match/report.h"

#include <algorithm>

#include "embedded/report_chart.h"
#include "embedded/report_css.h"
#include "embedded/report_html.h"
#include "embedded/report_main.h"
#include "embedded/report_tables.h"
#include "embedded/report_viewer.h"
#include "tools/match/summary.h"
#include "tools/pages/page.h"
#include "tools/system/replaced_file.h"

namespace fivefold {
namespace {

Json counts_to_json(const GameCounts& counts) {
  Json json = Json::object();
  return json.set("wins", counts.wins).set("draws", counts.draws).set("losses", counts.losses);
}

Json standing_to_json(const EngineResult& row) {
  Json json = Json::object();
  json.set("engine", row.engine).set("rating", row.played.total() > 0 ? Json(row.rating) : Json());
  return json.set("games", counts_to_json(row.all)).set("forfeits", row.forfeit_count());
}

Json pairing_to_json(const PairingResult& result) {
  const PairCounts& pairs = result.played.pairs;
  const EloEstimate estimate = estimate_elo(pairs);
  Json json = Json::object();
  json.set("first", result.engines.first).set("second", result.engines.second);
  json.set("games", counts_to_json(result.all.games));
  json.set("played_out", counts_to_json(result.played.games)).set("pairs", Json::array_of(pairs));
  json.set("elo", pair_total(pairs) > 0 ? Json(estimate.elo) : Json());
  json.set("elo_low", estimate.low).set("elo_high", estimate.high);
  return json.set("superiority", estimate.superiority);
}

// The estimates as they stood after each stretch of games, a few hundred points at most.
class EloHistory {
 public:
  explicit EloHistory(const MatchFolder& folder)
      : standings_(folder.settings()), total_(folder.standings().game_count()) {
    const auto round = static_cast<int>(2 * standings_.pairings().size());
    stretch_ = round * (1 + total_ / round / 200);
  }

  void add(const GameResult& result) {
    standings_.add(result);
    const int games = standings_.game_count();
    if (games % stretch_ != 0 && games != total_) return;
    std::vector<double> point = standings_.pairings().size() == 1 ? interval() : ratings();
    if (point.empty()) return;
    point.insert(point.begin(), games);
    points_.push(Json::array_of(point));
  }

  const Json& points() const { return points_; }

 private:
  std::vector<double> interval() const {
    constexpr double kCeiling = 1000;  // as in chart.js
    const PairCounts& pairs = standings_.pairings().front().played.pairs;
    if (pair_total(pairs) == 0) return {};
    const EloEstimate estimate = estimate_elo(pairs);
    std::vector<double> values = {estimate.elo, estimate.low, estimate.high};
    for (double& value : values) value = std::clamp(value, -kCeiling, kCeiling);
    return values;
  }

  std::vector<double> ratings() const {
    const std::vector<EngineResult> ranking = standings_.ranking();
    std::vector<double> values(ranking.size());
    for (const EngineResult& row : ranking) values[row.engine] = row.rating;
    return values;
  }

  Standings standings_;
  int total_;
  int stretch_ = 0;
  Json points_ = Json::array();
};

std::vector<Cell> winning_cells(const GameResult& result, const GameKind& kind) {
  if (result.reason != Reason::five) return {};
  Game game = kind.new_game();
  for (const RecordedMove& move : result.moves) game.play(move.cell);
  return game.winning_cells();
}

// What the list of games needs, a tab, and what the page parses only when the game is opened.
std::string game_line(const GameResult& result, const MatchSettings& settings, bool with_messages) {
  Json details = result_to_json(result, settings);
  if (!with_messages) details.set("messages", {});
  details.set("five", cells_to_json(winning_cells(result, settings.kind)));
  const Json entry = Json::array_of(
      std::array<Json, 7>{result.number, result.black, result.white, details.at("winner"),
                          details.at("reason"), is_forfeit(result.reason), result.moves.size()});
  return entry.dump() + "\t" + details.dump() + "\n";
}

}  // namespace

Json summary_to_json(const MatchSettings& settings, const Standings& standings) {
  Json engines = Json::array();
  for (const EngineSettings& engine : settings.engines) {
    engines.push(
        Json::object().set("name", engine.name).set("limits", describe_limits(engine.limits)));
  }
  Json rows = Json::array();
  for (const EngineResult& row : standings.ranking()) rows.push(standing_to_json(row));
  Json pairings = Json::array();
  for (const PairingResult& result : standings.pairings()) pairings.push(pairing_to_json(result));
  Json lines = Json::array();
  for (const auto& [label, text, warns] : findings(settings, standings)) {
    lines.push(Json::object().set("label", label).set("text", text).set("warns", warns));
  }

  Json json = Json::object();
  json.set("format", 1).set("description", describe_match(settings));
  json.set("width", settings.kind.width).set("height", settings.kind.height);
  json.set("games", standings.game_count()).set("engines", engines).set("standings", rows);
  json.set("pairings", pairings).set("findings", lines);
  if (settings.sprt) {
    const PairCounts& pairs = standings.pairings().front().played.pairs;
    json.set("llr", settings.sprt->llr(pairs))
        .set("sprt", decision_name(settings.sprt->decide(pairs)));
  }
  return json;
}

void write_report(const MatchFolder& folder,
                  const std::function<void(const GameResult&)>& also_visit) {
  ReplacedFile file(folder.path() / "report.html");
  EloHistory history(folder);
  // The engines' messages are nine tenths of a game, and would make a large report slow to open.
  constexpr std::size_t kBytesWithMessages = 6 << 20;
  std::size_t bytes = 0;
  const auto write = [&](std::string_view text) { file.write(text); };
  expand_page(embedded::report_html(), write, [&](std::string_view slot) {
    if (slot == "style") {
      write(embedded::report_css());
    } else if (slot == "games") {
      folder.for_each_game([&](const GameResult& result) {
        const std::string line = game_line(result, folder.settings(), bytes < kBytesWithMessages);
        write(line);
        bytes += line.size();
        history.add(result);
        also_visit(result);
      });
    } else if (slot == "summary") {
      write(summary_to_json(folder.settings(), folder.standings())
                .set("history", history.points())
                .dump());
    } else {
      for (const auto script : {embedded::report_tables, embedded::report_chart,
                                embedded::report_viewer, embedded::report_main}) {
        write(script());
      }
    }
  });
  file.commit();
}

}  // namespace fivefold
