// The calls about forced wins: solve and defend.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "proof/checker.h"
#include "records/position_reader.h"
#include "service/job.h"
#include "solver/solver.h"

namespace fivefold {

struct SolveRequest {
  WinKind kind = WinKind::threats;
  Effort effort{};
  Demands demands{};
  std::vector<Cell> excluded{};  // as they were named
};

// In words and as JSON.
class SolveReport {
 public:
  explicit SolveReport(const LoadedGame& loaded);

  // The game must not be over.
  void add_search(const LoadedGame& loaded, const SolveRequest& request, Workbench& workbench);

  // Of a proof file.
  void add_valid(const Proof& proof, const CheckedProof& checked);
  void add_invalid(const InvalidProof& fault);

  const std::string& text() const { return text_; }
  // As in "nodes 12, time 0 ms".
  const std::string& cost() const { return cost_; }
  // The file of a win that the search has found, or nothing.
  const std::string& proof() const { return proof_; }
  // Of a win: its longest resistance.
  const std::vector<Cell>& line() const { return line_; }
  const Json& to_json() const { return json_; }

 private:
  void add_note(const std::string& line) { text_ += line + "\n"; }
  void add_no_win(const Solution& solution, bool has_excluded);
  void add_shortest(const Solution& solution, WinKind widest);
  void add_winning_moves(const Solution& solution);
  void add_answer(const Solution& solution);
  void add_proof(const std::string& claim, const Proof& proof, const CheckedProof& checked);

  Notation notation_;
  std::string mover_;
  Json json_;
  std::string text_;
  std::string cost_;
  std::string proof_;
  std::vector<Cell> line_;
};

Json call_solve(const Job& job);

// The winner's next move by a proof.
Json call_defend(const Job& job);

}  // namespace fivefold
