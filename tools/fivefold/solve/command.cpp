#include "tools/fivefold/solve/command.h"

#include <ostream>

#include "cli/weights_flag.h"
#include "service/description.h"
#include "service/solve.h"
#include "service/win_text.h"
#include "support/input_error.h"
#include "support/text.h"
#include "support/text_file.h"
#include "system/replaced_file.h"
#include "tools/fivefold/terminal/cell_flags.h"
#include "tools/fivefold/terminal/diagram_file.h"
#include "tools/fivefold/terminal/drawing.h"
#include "tools/fivefold/terminal/game_input.h"

namespace fivefold {
namespace {

constexpr const char* kSolveUsage = R"(Usage: fivefold solve POSITION [FLAGS]
       fivefold solve --check FILE

Looks for a forced win of the side to move. It answers "win" with the line,
"no win of this kind" or "unknown within the limit". Every win has passed the
proof checker.
)";

struct SolveOptions {
  GameInput input;
  Arguments operands;
  SolveRequest request = {.effort = {.time_ms = -1}};
  ServiceSettings engine = {.hash_mb = 256};
  std::string proof;
  std::string svg;
  std::optional<std::string> check;
  bool json = false;
};

SolveOptions parse_solve_options(const Arguments& arguments) {
  SolveOptions options;
  Effort& effort = options.request.effort;
  Flags flags(std::string(kSolveUsage) + kPositionHelp);
  options.input.add_flags(flags);
  flags.add("--by KIND", "fours, threats (the default) or any, which adds quiet moves",
            [&](const std::string& text) { options.request.kind = parse_win_kind(text); });
  flags.add_switch("--shortest", "find a win in the fewest plies",
                   options.request.demands.shortest);
  flags.add_switch("--all", "list every winning first move; with --shortest, the quickest",
                   options.request.demands.all_moves);
  flags.add("--exclude MOVES", "do not start with these moves",
            adding_to(options.request.excluded));
  flags.add_integer("--time-ms MS", "time limit; 0 for none (default 10000, or none with --nodes)",
                    effort.time_ms, 0, INT32_MAX);
  flags.add_integer("--nodes N", "node limit", effort.nodes, 1, INT64_MAX);
  flags.add_integer("--hash-mb N", "size of the table", options.engine.hash_mb, 1, kMostHashMb);
  flags.add_text("--proof FILE", "write the proof of a win to a new file", options.proof);
  add_svg_flag(flags, options.svg);
  flags.add("--check FILE",
            "verify a proof; any position, rule or size that is given must be the proof's",
            [&](const std::string& path) { options.check = path; });
  add_weights_flag(flags, options.engine.nnue);
  flags.add_switch("--json", "print one JSON object", options.json);
  options.operands = flags.parse(arguments);
  if (options.check && !options.proof.empty())
    throw InputError("give --proof or --check, not both");
  const SolveRequest& request = options.request;
  if (options.check &&
      (request.demands.shortest || request.demands.all_moves || !request.excluded.empty())) {
    throw InputError("--shortest, --all and --exclude do not go with --check");
  }
  require_different_files({options.proof, options.svg});
  if (effort.time_ms < 0) effort.time_ms = effort.nodes == 0 ? 10'000 : 0;
  return options;
}

Proof read_proof(const std::string& path) {
  const std::string text = read_text_file(to_path(path), kMaxProofBytes);
  try {
    return parse_proof(text);
  } catch (const InputError& error) {
    throw InputError(path + ": " + error.what());
  }
}

void require_same_game(const SolveOptions& options, const Game& game, Console& console) {
  GameInput input = options.input;
  if (!input.allows(game)) {
    throw InvalidProof("it is for " + describe_kind(game));
  }
  if (!input.is_given(options.operands)) return;
  input.assume(game);
  const Game given = input.load(options.operands, console).game;
  if (given.board() != game.board() || given.to_move() != game.to_move()) {
    throw InvalidProof("it is for another position");
  }
}

std::string heading(const LoadedGame& loaded, const SolveOptions& options, const Console& console) {
  if (options.json) return "";
  return draw_board(loaded.game, wants_colour(console), loaded.notation) +
         describe_position(loaded.game) + "\n";
}

void draw_solution(DiagramFile& diagram, const LoadedGame& loaded, const SolveReport& report) {
  const std::string mover = side_name(loaded.game.to_move());
  diagram.write_line(loaded, report.line(),
                     mover + (report.line().empty() ? " to move" : " to play and win"));
}

int check_file(const SolveOptions& options, Console& console) {
  const Proof proof = read_proof(*options.check);
  const LoadedGame loaded{proof.game, options.input.notation_for(proof.game), {}};
  SolveReport report(loaded);
  DiagramFile diagram(options.svg);
  int status = kExitSuccess;
  try {
    require_same_game(options, proof.game, console);
    report.add_valid(proof, check_proof(proof, kMaxCheckedDefences, loaded.notation));
    draw_solution(diagram, loaded, report);
  } catch (const InvalidProof& fault) {
    report.add_invalid(fault);
    status = kExitFailure;
  }
  console.out << heading(loaded, options, console)
              << (options.json ? report.to_json().dump() + "\n" : report.text());
  return status;
}

void solve_position(const SolveOptions& options, Console& console) {
  if (!options.input.is_given(options.operands)) {
    throw InputError("give moves such as h8i9j10, a game file or a diagram");
  }
  const LoadedGame loaded = options.input.load(options.operands, console);
  GameInput::require_unfinished(loaded.game);
  require_empty_excluded(loaded, options.request.excluded);
  std::optional<ReplacedFile> file;
  open_new_file(file, options.proof, "--proof");
  DiagramFile diagram(options.svg);
  console.out << heading(loaded, options, console) << std::flush;

  SolveReport report(loaded);
  Workbench workbench(options.engine);
  report.add_search(loaded, options.request, workbench);
  draw_solution(diagram, loaded, report);
  std::string note = file ? "no proof was written\n" : "";
  if (file && !report.proof().empty()) {
    file->write(report.proof());
    file->commit();
    note = "written to " + options.proof + "\n";
  }
  console.out << (options.json ? report.to_json().dump() : report.text() + note + report.cost())
              << '\n';
}

}  // namespace

int run_solve(const Arguments& arguments, Console& console) {
  const SolveOptions options = parse_solve_options(arguments);
  if (options.check) return check_file(options, console);
  solve_position(options, console);
  return kExitSuccess;
}

}  // namespace fivefold
