#include "tools/fivefold/solve/command.h"

#include <ostream>

#include "cli/weights_flag.h"
#include "proof/checker.h"
#include "solver/solver.h"
#include "support/input_error.h"
#include "support/text.h"
#include "support/text_file.h"
#include "system/replaced_file.h"
#include "tools/fivefold/solve/solve_report.h"
#include "tools/fivefold/terminal/description.h"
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
  WinKind kind = WinKind::threats;
  int time_ms = -1;
  std::uint64_t nodes = 0;
  std::size_t hash_mb = 256;
  SharedNnue nnue = built_in_nnue();
  std::string proof;
  std::optional<std::string> check;
  bool json = false;
};

SolveOptions parse_solve_options(const Arguments& arguments) {
  SolveOptions options;
  Flags flags(std::string(kSolveUsage) + kPositionHelp);
  options.input.add_flags(flags);
  flags.add("--by KIND", "fours, threats (the default) or any, which adds quiet moves",
            [&](const std::string& text) { options.kind = parse_win_kind(text); });
  flags.add_integer("--time-ms MS", "time limit; 0 for none (default 10000, or none with --nodes)",
                    options.time_ms, 0, INT32_MAX);
  flags.add_integer("--nodes N", "node limit", options.nodes, 1, INT64_MAX);
  flags.add_integer("--hash-mb N", "size of the table", options.hash_mb, 1, 65536);
  flags.add_text("--proof FILE", "write the proof of a win to a new file", options.proof);
  flags.add("--check FILE",
            "verify a proof; any position, rule or size that is given must be the proof's",
            [&](const std::string& path) { options.check = path; });
  add_weights_flag(flags, options.nnue);
  flags.add_switch("--json", "print one JSON object", options.json);
  options.operands = flags.parse(arguments);
  if (options.check && !options.proof.empty())
    throw InputError("give --proof or --check, not both");
  if (options.time_ms < 0) options.time_ms = options.nodes == 0 ? 10'000 : 0;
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

int check_file(const SolveOptions& options, Console& console) {
  const Proof proof = read_proof(*options.check);
  const LoadedGame loaded{proof.game, options.input.notation_for(proof.game), {}};
  SolveReport report(loaded);
  int status = kExitSuccess;
  try {
    require_same_game(options, proof.game, console);
    report.add_valid(proof, check_proof(proof, kMaxCheckedDefences, loaded.notation));
  } catch (const InvalidProof& fault) {
    report.add_invalid(fault);
    status = kExitFailure;
  }
  console.out << heading(loaded, options, console) << report.format(options.json);
  return status;
}

Solution solve_within_limits(const Game& game, const SolveOptions& options) {
  Limits limits;
  limits.max_nodes = options.nodes;
  const Milliseconds time(options.time_ms);
  if (options.time_ms > 0) limits.time = TimeBudget{time, time};
  const std::atomic<bool> never = false;
  return Solver(options.nnue, options.hash_mb << 20).solve(game, options.kind, limits, never);
}

void solve_position(const SolveOptions& options, Console& console) {
  if (!options.input.is_given(options.operands)) {
    throw InputError("give moves such as h8i9j10, a game file or a diagram");
  }
  const LoadedGame loaded = options.input.load(options.operands, console);
  const Game& game = loaded.game;
  GameInput::require_unfinished(game);
  std::optional<ReplacedFile> file;
  open_new_file(file, options.proof, "--proof");
  console.out << heading(loaded, options, console) << std::flush;

  const Clock::time_point start = Clock::now();
  const Solution solution = solve_within_limits(game, options);
  SolveReport report(loaded);
  if (solution.proof) {
    report.add_win(solution, check_proof(*solution.proof));
  } else {
    report.add_no_win(solution);
  }
  if (file && solution.proof) {
    file->write(format_proof(*solution.proof));
    file->commit();
  }
  if (file)
    report.add_note(solution.proof ? "written to " + options.proof : "no proof was written");
  report.add_cost(solution.nodes, std::chrono::duration_cast<Milliseconds>(Clock::now() - start));
  console.out << report.format(options.json);
}

}  // namespace

int run_solve(const Arguments& arguments, Console& console) {
  const SolveOptions options = parse_solve_options(arguments);
  if (options.check) return check_file(options, console);
  solve_position(options, console);
  return kExitSuccess;
}

}  // namespace fivefold
