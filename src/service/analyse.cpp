#include "service/analyse.h"

#include "analysis/cell_ratings.h"
#include "book/consulting.h"
#include "game/symmetry.h"
#include "openings/balance.h"
#include "service/description.h"
#include "service/opening.h"
#include "service/position.h"
#include "service/score_text.h"
#include "service/win_text.h"

namespace fivefold {
namespace {

Json analysis_to_json(const LoadedGame& loaded, const Report& report) {
  Json lines = Json::array();
  for (const Variation& line : report.best) {
    Json json = Json::object().set("move", loaded.notation.name(line.moves[0]));
    lines.push(add_score(json, line.score).set("line", moves_to_json(line.moves, loaded.notation)));
  }
  return game_to_json(loaded)
      .set("to_move", colour_name(loaded.game.to_move()))
      .set("depth", report.depth)
      .set("nodes", report.nodes)
      .set("time_ms", report.elapsed.count())
      .set("lines", std::move(lines));
}

Json heat_to_json(const std::vector<RatedMove>& cells, Notation notation) {
  Json json = Json::array();
  for (const RatedMove move : cells) {
    json.push(Json::object()
                  .set("cell", notation.name(cell_of(move.cell())))
                  .set("line_score", move.rating()));
  }
  return json;
}

std::vector<Cell> barred_cells(const LoadedGame& loaded, const AnalysisRequest& request) {
  const Game& game = loaded.game;
  std::vector<Cell> barred = excluded_cells(loaded, request.excluded);
  const std::vector<Cell> asked = loaded.notation.locate(request.asked);
  if (asked.empty()) return barred;
  for (const Cell cell : asked) {
    const std::string fault = why_not_playable(game, cell, loaded.notation);
    if (!fault.empty()) throw KeyError("move", fault);
  }
  for (const Cell cell : all_cells_but(game.board(), asked)) barred.push_back(cell);
  return barred;
}

AnalysisRequest analysis_request_of(const Job& job) {
  const Json& json = job.request;
  AnalysisRequest request;
  request.effort = job.effort();
  request.lines = static_cast<int>(integer_or(json, "lines", 0, 1, kMaxCells));
  request.excluded = named_cells(json, "exclude");
  request.asked = named_cells(json, "move");
  request.heat_map = is_set(json, "heat_map");
  request.distinct = is_set(json, "distinct");
  request.balance = static_cast<int>(integer_or(json, "balance", 0, 0, 2));
  if (is_set(json, "threats")) request.threats = parsed_or(json, "by", "threats", parse_win_kind);
  request.fifths = static_cast<int>(integer_or(json, "fifths", 0, 0, kMostFifths));
  request.offers = named_cells(json, "offers");
  if (given(json, "opening_rule") == nullptr) {
    if (request.fifths == 0 && request.offers.empty()) return request;
    throw KeyError("opening_rule", "it is missing, and fifths and offers need it");
  }
  if (request.balance != 0 || !request.excluded.empty() || !request.asked.empty()) {
    throw KeyError("opening_rule", "it does not go with balance, exclude or move");
  }
  request.opening_rule = parsed(json, "opening_rule", parse_opening_rule);
  return request;
}

Reporter progress_reporter(const Job& job, const LoadedGame& loaded) {
  if (!job.progress) return {};
  return [&](const Report& report) { job.progress(analysis_to_json(loaded, report)); };
}

}  // namespace

PositionAnalysis::PositionAnalysis(const LoadedGame& loaded, const AnalysisRequest& request,
                                   Workbench& workbench)
    : loaded_(loaded),
      request_(request),
      analyst_(workbench.analyst()),
      barred_(barred_cells(loaded, request)) {
  const Game& game = loaded.game;
  if (request.book != nullptr) request.book->require_kind(kind_of(game.rule(), game.board()));
  if (request.heat_map) heat_ = rate_cells(game, workbench.nnue());
  if (request.threats) threats_.emplace(loaded, *request.threats, request.effort, workbench);
  if (!request.opening_rule) return;
  OpeningState state = about_key("opening_rule", [&] {
    return opening_after(*request.opening_rule, game, request.fifths,
                         loaded.notation.locate(request.offers), loaded.notation);
  });
  if (!state.duty().is_none()) opening_ = std::move(state);
}

void PositionAnalysis::run(const Reporter& reporter) {
  if (opening_) {
    Judge judge = analyst_.judge(request_.effort, line_count(), {});
    advice_ = advise(judge, *opening_);
    report_ = judge.report();
    return;
  }
  if (request_.balance == 0) {
    report_ = best_moves(reporter);
  } else {
    Judge judge = analyst_.judge(request_.effort, line_count(), barred_);
    const Balance balance = {.stones = request_.balance, .distinct = request_.distinct};
    report_ = search_balance(judge, situation_of(loaded_.game), balance, reporter);
  }
  if (report_.best.empty()) throw InputError("every empty cell is forbidden or excluded");
}

Json PositionAnalysis::to_json() const {
  Json json = analysis_to_json(loaded_, report_);
  if (request_.opening_rule) {
    json.set("opening_rule", opening_rule_name(*request_.opening_rule))
        .set("choices", advice_to_json(advice_, loaded_.notation));
  }
  if (request_.heat_map) json.set("heat_map", heat_to_json(heat_, loaded_.notation));
  if (threats_) threats_->add_keys(json);
  return json;
}

int PositionAnalysis::line_count() const {
  if (request_.lines != 0) return request_.lines;
  return request_.asked.empty() ? 3 : static_cast<int>(request_.asked.size());
}

Report PositionAnalysis::best_moves(const Reporter& reporter) {
  const Game& game = loaded_.game;
  Limits limits;
  limits.time = request_.effort.limits().time;  // which a book shares among several searches
  limits.line_count = line_count();
  limits.barred = request_.distinct ? with_repeated_twins(game.board(), barred_) : barred_;
  const Search search = [&](const Situation&, const Limits& within) {
    Effort effort = request_.effort.within(within);
    const bool is_glance = within.max_nodes != 0;  // by the book, at one of its moves
    if (is_glance) effort = {.nodes = within.max_nodes, .stop = effort.stop};
    return analyst_.analyse(game, effort, within.line_count, within.barred,
                            is_glance ? Reporter() : reporter);
  };
  const Situation situation = situation_of(game);
  if (request_.book == nullptr) return search(situation, limits);
  Report report = search_with_book(*request_.book, situation, limits, search);
  report.elapsed = limits.elapsed();
  return report;
}

Json call_analyse(const Job& job) {
  const LoadedGame loaded = unfinished_position_of(job.request);
  const AnalysisRequest request = analysis_request_of(job);
  PositionAnalysis analysis(loaded, request, job.workbench);
  analysis.run(progress_reporter(job, loaded));
  return analysis.to_json();
}

Json call_move(const Job& job) {
  const LoadedGame loaded = unfinished_position_of(job.request);
  Player& player = job.workbench.player(
      static_cast<int>(integer_or(job.request, "strength", kFullStrength, 0, kFullStrength)));
  Limits limits = job.effort().limits();
  if (limits.time) limits.time->usual /= 2;  // only a hard move takes it all
  return analysis_to_json(loaded, player.choose(situation_of(loaded.game), limits, job.stop,
                                                progress_reporter(job, loaded)));
}

Json call_heat(const Job& job) {
  const LoadedGame loaded = unfinished_position_of(job.request);
  job.workbench.keep_network(loaded.game.rule());
  return heat_to_json(rate_cells(loaded.game, job.workbench.nnue()), loaded.notation);
}

}  // namespace fivefold
