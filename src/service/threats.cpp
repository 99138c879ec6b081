#include "service/threats.h"

#include <algorithm>

#include "service/description.h"
#include "service/position.h"
#include "service/win_text.h"
#include "support/text.h"

namespace fivefold {
namespace {

// Every legal move needs a search of its own. An endless analysis must not wait for those.
Limits danger_limits(Effort effort) {
  constexpr std::uint64_t kLeastNodes = 1'000'000;
  constexpr std::int64_t kMsIfEndless = 3000;
  if (!effort.has_limit()) effort.time_ms = kMsIfEndless;
  Limits limits = proving_limits(effort, 1);
  if (limits.max_nodes != 0) limits.max_nodes = std::max(limits.max_nodes, kLeastNodes);
  return limits;
}

}  // namespace

ThreatReport::ThreatReport(const LoadedGame& loaded, WinKind widest, Effort effort,
                           Workbench& workbench)
    : notation_(loaded.notation),
      mover_(loaded.game.to_move()),
      widest_(widest),
      danger_(workbench.solver().find_danger(loaded.game, widest, danger_limits(effort),
                                             *effort.stop)) {
  constexpr std::uint64_t kNodesForAFour = 20'000;
  for (const Cell move : defences()) {
    const std::optional<Game> later = after_four_and_pass(loaded.game, move);
    const Limits limits = Effort{.nodes = kNodesForAFour}.limits();
    if (later && workbench.solver().solve(*later, widest, limits, *effort.stop).proof) {
      delays_.push_back(move);
    }
  }
}

std::string ThreatReport::text() const {
  const std::string opponent = side_name(other(mover_));
  const std::optional<ProvedWin> win = ProvedWin::of(danger_.threat);
  if (!win) {
    return danger_.threat.answer == SolveAnswer::no_win
               ? "No threat: " + opponent + " would have no win " + by_kind(widest_) +
                     " after a pass.\n"
               : "No threat of " + opponent + " was found within the limit.\n";
  }
  std::string text = opponent + " threatens " + describe_win(*win, notation_) + ".\n" +
                     "line: " + notation_.names(win->line, " ") + "\n";
  if (!defences().empty()) text += "defences: " + notation_.names(defences(), " ") + "\n";
  if (!delays_.empty()) {
    text += "of these, fours that only put it off: " + notation_.names(delays_, " ") + "\n";
  }
  if (undecided().empty()) return defences().empty() ? text + "No move stops it.\n" : text;
  constexpr std::size_t kMostNamed = 24;
  const std::string moves = undecided().size() > kMostNamed ? counted(undecided().size(), "move")
                                                            : notation_.names(undecided(), " ");
  return text + "undecided: " + moves + "\n" +
         "The limit came first: an undecided move may stop it, or may lose.\n";
}

Json& ThreatReport::add_keys(Json& json) const {
  const std::optional<ProvedWin> win = ProvedWin::of(danger_.threat);
  return json.set("threat", win ? win_to_json(*win, notation_) : Json())
      .set("threat_answer", answer_name(danger_.threat.answer))
      .set("defences", moves_to_json(danger_.defences, notation_))
      .set("undecided_defences", moves_to_json(danger_.undecided, notation_));
}

Json call_threats(const Job& job) {
  const LoadedGame loaded = unfinished_position_of(job.request);
  const ThreatReport report(loaded, parsed_or(job.request, "by", "threats", parse_win_kind),
                            job.effort(), job.workbench);
  Json json = game_to_json(loaded).set("to_move", colour_name(loaded.game.to_move()));
  return report.add_keys(json).set("text", report.text());
}

}  // namespace fivefold
