#pragma once

#include <string>

#include "cli/program.h"
#include "tools/fivefold/match/connection.h"
#include "tools/fivefold/match/standings.h"

namespace fivefold {

// On a terminal, one line that is rewritten; elsewhere a plain line a second at most.
class MatchProgress {
 public:
  MatchProgress(const MatchSettings& settings, const Standings& standings, Console& console);
  ~MatchProgress();
  MatchProgress(const MatchProgress&) = delete;
  MatchProgress& operator=(const MatchProgress&) = delete;

  void update();

  // A line that stays.
  void note(const std::string& text);

  // After a few dozen, the rest are dropped.
  void note_forfeit(const GameResult& result);

  bool has_lost_its_reader() const;

 private:
  std::string score_text() const;
  std::string time_text() const;
  void erase_line();

  const MatchSettings& settings_;
  const Standings& standings_;
  Console& console_;
  int games_at_start_;
  int games_shown_;
  int forfeit_count_ = 0;
  Instant start_ = after_ms(0);
  Instant next_line_ = start_;
};

}  // namespace fivefold
