#include "tools/web/service.h"

#include <sstream>

#include "analysis/cell_ratings.h"
#include "analysis/review.h"
#include "openings/adviser.h"
#include "openings/balance.h"
#include "proof/strategy.h"
#include "records/move_text.h"
#include "tools/fivefold/analyse/heat_map.h"
#include "tools/fivefold/analyse/position_report.h"
#include "tools/fivefold/analyse/review_report.h"
#include "tools/fivefold/bench/bench.h"
#include "tools/fivefold/solve/solve_report.h"
#include "tools/web/files.h"
#include "tools/web/opening.h"
#include "tools/web/position.h"

namespace fivefold {
namespace {

// For each of playing, analysing and solving. WebAssembly never hands memory back, and phones have
// little.
constexpr std::size_t kWebTableBytes = std::size_t{32} << 20;

// A second, unless some limit is given.
Effort effort_of(const Json& request) {
  Effort effort;
  effort.depth = static_cast<int>(integer_or(request, "depth", 0, 1, 200));
  effort.nodes = integer_or(request, "nodes", 0, 1, std::int64_t{1} << 53);
  const bool has_limit = effort.depth != 0 || effort.nodes != 0;
  effort.time_ms = integer_or(request, "time_ms", has_limit ? 0 : 1000, 1, INT32_MAX);
  return effort;
}

// `share` of the time is usual.
Limits limits_within(Effort effort, double share) {
  Limits limits;
  const Milliseconds time(effort.time_ms);
  if (effort.time_ms > 0) limits.time = TimeBudget{duration_cast<Milliseconds>(time * share), time};
  limits.max_depth = effort.depth;
  limits.max_nodes = effort.nodes;
  return limits;
}

std::vector<Cell> cells_at(const Json& request, std::string_view key, const LoadedGame& loaded) {
  std::vector<Cell> cells = loaded.notation.locate(parse_move_text(text_or(request, key)));
  for (const Cell cell : cells) {
    if (loaded.game.board().contains(cell)) continue;
    throw InputError(std::string(key) + ": " + loaded.notation.name(cell) + " is off the board");
  }
  return cells;
}

Json answer_by_proof(const Json& request) {
  const Proof proof = parse_proof(request.at("proof").text());
  const RowOrigin rows = parse_row_origin(text_or(request, "rows", "top"));
  const LoadedGame loaded = {proof.game, {rows, proof.game.board().height()}, {}};
  const Cell move = proved_move(proof, cells_at(request, "replies", loaded));
  return Json::object().set("move", loaded.notation.name(move));
}

Json bench_report(const Json& request) {
  std::stringstream text;
  Console console = {text, text, text};
  Arguments arguments;
  if (given(request, "depth") != nullptr) arguments = {"--depth", request.at("depth").dump()};
  run_bench(arguments, console);
  return text.str();
}

}  // namespace

Service::Service(std::uint64_t seed, Progress progress)
    : progress_(std::move(progress)),
      random_(seed),
      player_(make_strength_player(nnue_, seed)),
      analyst_(nnue_, kWebTableBytes, 1) {}

Player& Service::player_of(int strength) {
  Options options;
  options.strength = strength;
  options.hash_size = kWebTableBytes >> 10;
  options.weights = nnue_;
  player_->configure(options);
  return *player_;
}

Json Service::call(std::string_view name, const Json& request, const std::string& bytes) {
  if (name == "describe") return describe_to_json(position_of(request));
  if (name == "opening") return OpeningSoFar(request).to_json();
  if (name == "read") return read_to_json(request, bytes);
  if (name == "write") return sgf_of(request);
  if (name == "move") return move(request);
  if (name == "analyse") return analyse(request);
  if (name == "review") return review(request);
  if (name == "solve") return solve(request);
  if (name == "defend") return answer_by_proof(request);
  if (name == "advise") return advise(request);
  if (name == "bench") return bench_report(request);
  if (name != "heat") throw InputError("there is no function " + quote(name));
  const LoadedGame loaded = unfinished_position_of(request);
  return heat_to_json(rate_cells(loaded.game, nnue_), loaded.notation);
}

Json Service::move(const Json& request) {
  const LoadedGame loaded = unfinished_position_of(request);
  Player& player =
      player_of(static_cast<int>(integer_or(request, "strength", kFullStrength, 0, kFullStrength)));
  const std::atomic<bool> never = false;
  const Limits limits = limits_within(effort_of(request), 0.5);
  return analysis_to_json(loaded, player.choose(situation_of(loaded.game), limits, never, {}));
}

Json Service::analyse(const Json& request) {
  const LoadedGame loaded = unfinished_position_of(request);
  const auto lines = static_cast<int>(integer_or(request, "lines", 3, 1, kMaxCells));
  const auto stones = static_cast<int>(integer_or(request, "balance", 0, 0, 2));
  const std::vector<Cell> barred = cells_at(request, "exclude", loaded);
  const Reporter reporter = [&](const Report& report) {
    progress_(analysis_to_json(loaded, report));
  };
  Report report;
  if (stones == 0) {
    report = analyst_.analyse(loaded.game, effort_of(request), lines, barred, reporter);
  } else {
    Judge judge = analyst_.judge(effort_of(request), lines, barred);
    report = search_balance(judge, situation_of(loaded.game), {.stones = stones}, reporter);
  }
  if (report.best.empty()) throw InputError("every empty cell is forbidden or excluded");
  return analysis_to_json(loaded, report);
}

Json Service::review(const Json& request) {
  const LoadedGame loaded = position_of(request);
  const auto progress = [&](std::size_t done) { progress_(done); };
  return review_to_json(loaded, review_game(loaded.game, analyst_, effort_of(request), progress));
}

Json Service::solve(const Json& request) {
  const LoadedGame loaded = unfinished_position_of(request);
  const std::atomic<bool> never = false;
  const Solution solution =
      Solver(nnue_, kWebTableBytes)
          .solve(loaded.game, parse_win_kind(text_or(request, "by", "threats")),
                 limits_within(effort_of(request), 1), never);
  SolveReport report(loaded);
  if (solution.proof) {
    report.add_win(solution, check_proof(*solution.proof));
  } else {
    report.add_no_win(solution);
  }
  return Json::parse(report.format(true))
      .set("text", report.format(false))
      .set("proof", solution.proof ? Json(format_proof(*solution.proof)) : Json());
}

Json Service::advise(const Json& request) {
  const OpeningSoFar opening(request);
  Limits limits = limits_within(effort_of(request), 1);
  limits.line_count = std::max(lines_to_pick_from(opening.state()), 3);
  const std::atomic<bool> never = false;
  Judge judge = judge_by(player_of(kFullStrength), nnue_, limits, never, random_.next());
  return opening.advice_to_json(judge, random_);
}

}  // namespace fivefold
