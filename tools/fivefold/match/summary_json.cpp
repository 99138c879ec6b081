#include "tools/fivefold/match/summary_json.h"

#include "tools/fivefold/match/summary.h"

namespace fivefold {
namespace {

Json counts_to_json(const GameCounts& counts) {
  Json json = Json::object();
  return json.set("wins", counts.wins).set("draws", counts.draws).set("losses", counts.losses);
}

Json standing_to_json(const EngineResult& row) {
  Json json = Json::object();
  json.set("engine", row.engine).set("rating", row.played.total() > 0 ? Json(row.rating) : Json());
  json.set("games", counts_to_json(row.all)).set("forfeits", row.forfeit_count());
  return json.set("place", row.place)
      .set("points", row.all.points())
      .set("fouls", row.foul_count());
}

Json pairing_to_json(const PairingResult& result) {
  const PairCounts& pairs = result.played.pairs;
  const EloEstimate estimate = estimate_elo(pairs);
  Json json = Json::object();
  json.set("first", result.engines.first).set("second", result.engines.second);
  json.set("games", counts_to_json(result.all));
  json.set("played_out", counts_to_json(result.played.games)).set("pairs", Json::array_of(pairs));
  json.set("repeated_pairs", result.repeated_pairs);
  json.set("elo", pair_total(pairs) > 0 ? Json(estimate.elo) : Json());
  json.set("elo_low", estimate.low).set("elo_high", estimate.high);
  return json.set("superiority", estimate.superiority);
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

}  // namespace fivefold
