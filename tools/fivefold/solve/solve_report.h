// What `fivefold solve` answers, as text and as JSON.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "proof/checker.h"
#include "records/position_reader.h"
#include "solver/solver.h"
#include "support/json.h"

namespace fivefold {

// As --by takes it.
std::string_view kind_name(WinKind kind);

// Throws InputError.
WinKind parse_win_kind(const std::string& text);

class SolveReport {
 public:
  explicit SolveReport(const LoadedGame& loaded);

  // Of a search.
  void add_win(const Solution& solution, const CheckedProof& checked);
  void add_no_win(const Solution& solution);
  void add_cost(std::uint64_t nodes, Milliseconds time);

  // Of a proof file.
  void add_valid(const Proof& proof, const CheckedProof& checked);
  void add_invalid(const InvalidProof& fault);

  // A line for the text alone.
  void add_note(const std::string& line) { text_ += line + "\n"; }

  std::string format(bool as_json) const { return as_json ? json_.dump() + "\n" : text_; }

 private:
  void add_answer(const Solution& solution);
  void add_proof(const std::string& claim, const Proof& proof, const CheckedProof& checked);

  Notation notation_;
  std::string mover_;
  Json json_;
  std::string text_;
};

}  // namespace fivefold
