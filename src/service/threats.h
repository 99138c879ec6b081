// What the opponent would win by if the mover passed, and the moves that stop it.
#pragma once

#include <string>

#include "records/position_reader.h"
#include "service/job.h"
#include "solver/solver.h"

namespace fivefold {

class ThreatReport {
 public:
  // Searches. The game must not be over.
  ThreatReport(const LoadedGame& loaded, WinKind widest, Effort effort, Workbench& workbench);

  const std::vector<Cell>& defences() const { return danger_.defences; }
  const std::vector<Cell>& undecided() const { return danger_.undecided; }

  // Whole lines.
  std::string text() const;
  // Adds the keys threat, threat_answer, defences and undecided_defences.
  Json& add_keys(Json& json) const;

 private:
  Notation notation_;
  Colour mover_;
  WinKind widest_;
  Danger danger_;
  std::vector<Cell> delays_;  // the defences that are fours, and leave a threat after their block
};

Json call_threats(const Job& job);

}  // namespace fivefold
