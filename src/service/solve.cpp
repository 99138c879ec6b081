#include "service/solve.h"

#include "game/notation.h"
#include "game/renju.h"
#include "proof/strategy.h"
#include "service/description.h"
#include "service/position.h"
#include "service/win_text.h"
#include "support/text.h"

namespace fivefold {
namespace {

// Explains the odd last defence of a line that wins by a foul.
std::string foul_note(Game game, const std::vector<Cell>& line, Notation notation) {
  if (line.size() < 3) return "";
  game.play_all({line.begin(), line.end() - 2});
  if (!is_forbidden(game.board(), game.rule(), line.back(), game.to_move())) return "";
  return "Black may not block at " + notation.name(line.back()) + ": " +
         std::string(foul_name(renju_foul(game.board(), line.back()))) + "\n";
}

}  // namespace

SolveReport::SolveReport(const LoadedGame& loaded)
    : notation_(loaded.notation),
      mover_(side_name(loaded.game.to_move())),
      json_(game_to_json(loaded).set("to_move", colour_name(loaded.game.to_move()))) {}

void SolveReport::add_search(const LoadedGame& loaded, const SolveRequest& request,
                             Workbench& workbench) {
  Limits limits = request.effort.limits();
  limits.barred = excluded_cells(loaded, request.excluded);
  const Solution solution = workbench.solver().solve(loaded.game, request.kind, limits,
                                                     *request.effort.stop, request.demands);
  if (!limits.barred.empty()) add_note("excluded: " + notation_.names(limits.barred, " "));
  add_answer(solution);
  if (solution.proof) {
    add_proof("win: " + mover_ + " wins " + by_kind(solution.kind), *solution.proof,
              solution.checked);
    proof_ = format_proof(*solution.proof);
  } else {
    add_no_win(solution, !limits.barred.empty());
  }
  if (request.demands.shortest) add_shortest(solution, request.kind);
  if (request.demands.all_moves) add_winning_moves(solution);
  const std::int64_t ms = limits.elapsed().count();
  cost_ = "nodes " + std::to_string(solution.nodes) + ", time " + std::to_string(ms) + " ms";
  json_.set("nodes", solution.nodes).set("time_ms", ms).set("text", text_);
  json_.set("proof", solution.proof ? Json(proof_) : Json());
}

void SolveReport::add_no_win(const Solution& solution, bool has_excluded) {
  if (solution.answer == SolveAnswer::no_win) {
    text_ += "no win of this kind: ";
  } else {
    add_note("unknown within the limit: a win " + by_kind(solution.kind) +
             " was neither found nor ruled out");
  }
  if (!solution.ruled_out) return;
  add_note(mover_ + " has no forced win " + by_kind(*solution.ruled_out) +
           (has_excluded ? " that starts with another move" : ""));
}

void SolveReport::add_shortest(const Solution& solution, WinKind widest) {
  json_.set("shortest", solution.is_shortest);
  if (!solution.proof) return;
  add_note(solution.is_shortest
               ? "shortest: no win " + by_kind(widest) + " is quicker"
               : "a quicker win " + by_kind(widest) + " was not ruled out within the limit");
}

void SolveReport::add_winning_moves(const Solution& solution) {
  json_.set("winning_moves", moves_to_json(solution.winning_moves, notation_))
      .set("undecided_moves", moves_to_json(solution.undecided_moves, notation_));
  if (solution.winning_moves.empty()) return;
  add_note("winning moves: " + notation_.names(solution.winning_moves, " "));
  constexpr std::size_t kMostNamed = 20;
  const std::vector<Cell>& open = solution.undecided_moves;
  if (open.empty()) return;
  add_note("undecided within the limit: " + (open.size() <= kMostNamed
                                                 ? notation_.names(open, " ")
                                                 : counted(open.size(), "move", "moves")));
}

void SolveReport::add_valid(const Proof& proof, const CheckedProof& checked) {
  json_.set("valid", true);
  add_proof("valid: " + mover_ + " wins", proof, checked);
}

void SolveReport::add_invalid(const InvalidProof& fault) {
  json_.set("valid", false).set("fault", fault.what());
  add_note("invalid: " + std::string(fault.what()));
}

void SolveReport::add_answer(const Solution& solution) {
  json_.set("answer", answer_name(solution.answer))
      .set("by", kind_name(solution.kind))
      .set("ruled_out", solution.ruled_out ? kind_name(*solution.ruled_out) : Json());
}

void SolveReport::add_proof(const std::string& claim, const Proof& proof,
                            const CheckedProof& checked) {
  line_ = checked.line;
  const std::size_t plies = checked.line.size();
  json_.set("plies", plies)
      .set("line", moves_to_json(checked.line, notation_))
      .set("steps", proof.steps.size())
      .set("defences", checked.defences);
  add_note(claim + " within " + counted(plies, "ply", "plies"));
  add_note("line: " + notation_.names(checked.line, " "));
  text_ += foul_note(proof.game, checked.line, notation_);
  add_note("proof: steps " + std::to_string(proof.steps.size()) + ", defences checked " +
           std::to_string(checked.defences));
}

Json call_solve(const Job& job) {
  const LoadedGame loaded = unfinished_position_of(job.request);
  const SolveRequest request = {parsed_or(job.request, "by", "threats", parse_win_kind),
                                job.effort(),
                                {is_set(job.request, "shortest"), is_set(job.request, "all")},
                                named_cells(job.request, "exclude")};
  SolveReport report(loaded);
  report.add_search(loaded, request, job.workbench);
  return report.to_json();
}

Json call_defend(const Job& job) {
  const Proof proof = parsed(job.request, "proof", parse_proof);
  const Notation notation = {parsed_or(job.request, "rows", "top", parse_row_origin),
                             proof.game.board().height()};
  const std::vector<Cell> replies = notation.locate(named_cells(job.request, "replies"));
  for (const Cell cell : replies) {
    if (proof.game.board().contains(cell)) continue;
    throw KeyError("replies", why_not_playable(proof.game, cell, notation));
  }
  const Cell move = about_key("replies", [&] { return proved_move(proof, replies); });
  return Json::object().set("move", notation.name(move));
}

}  // namespace fivefold
