#include "tools/solve/command.h"

#include <array>
#include <ostream>

#include "game/notation.h"
#include "game/renju.h"
#include "proof/checker.h"
#include "solver/solver.h"
#include "support/input_error.h"
#include "support/text.h"
#include "support/text_file.h"
#include "tools/board/drawing.h"
#include "tools/board/game_input.h"
#include "tools/system/replaced_file.h"

namespace fivefold {
namespace {

constexpr const char* kSolveUsage = R"(Usage: fivefold solve [MOVES | FILE] [FLAGS]
       fivefold solve --check FILE

Looks for a forced win of the side to move, after moves such as h8i9j10 or in a
psq or SGF file. It answers "win" with the line, "no win of this kind" or
"unknown within the limit". Every win has passed the proof checker.)";

// Indexed by WinKind, and by SolveAnswer.
constexpr std::array<std::string_view, 3> kKindNames = {"fours", "threats", "any"};
constexpr std::array<std::string_view, 3> kAnswerNames = {"win", "no-win", "unknown"};

std::string_view kind_name(WinKind kind) {
  return kKindNames[static_cast<std::size_t>(kind)];
}

std::string by_kind(WinKind kind) {
  return kind == WinKind::any ? "by any moves" : "by " + std::string(kind_name(kind));
}

WinKind parse_kind(const std::string& text) {
  for (const WinKind kind : {WinKind::fours, WinKind::threats, WinKind::any}) {
    if (to_lower(text) == kind_name(kind)) return kind;
  }
  throw InputError("expected fours, threats or any, not " + quote(text));
}

struct SolveOptions {
  GameInput input;
  Arguments operands;
  WinKind kind = WinKind::threats;
  int time_ms = -1;
  std::uint64_t nodes = 0;
  std::size_t hash_mb = 256;
  std::string proof;
  std::optional<std::string> check;
  bool json = false;
};

SolveOptions parse_solve_options(const Arguments& arguments) {
  SolveOptions options;
  Flags flags(kSolveUsage);
  options.input.add_flags(flags);
  flags.add("--by KIND", "fours, threats (the default) or any, which adds quiet moves",
            [&](const std::string& text) { options.kind = parse_kind(text); });
  flags.add_integer("--time-ms MS", "time limit; 0 for none (default 10000, or none with --nodes)",
                    options.time_ms, 0, INT32_MAX);
  flags.add_integer("--nodes N", "node limit", options.nodes, 1, INT64_MAX);
  flags.add_integer("--hash-mb N", "size of the table", options.hash_mb, 1, 65536);
  flags.add_text("--proof FILE", "write the proof of a win to a new file", options.proof);
  flags.add("--check FILE",
            "verify a proof; any position, rule or size that is given must be the proof's",
            [&](const std::string& path) { options.check = path; });
  flags.add_switch("--json", "print one JSON object", options.json);
  options.operands = flags.parse(arguments);
  if (options.check && !options.proof.empty())
    throw InputError("give --proof or --check, not both");
  if (options.time_ms < 0) options.time_ms = options.nodes == 0 ? 10'000 : 0;
  return options;
}

// Explains the odd last defence of a line that wins by a foul.
std::string foul_note(Game game, const std::vector<Cell>& line) {
  if (line.size() < 3) return "";
  game.play_all({line.begin(), line.end() - 2});
  if (!is_forbidden(game.board(), game.rule(), line.back(), game.to_move())) return "";
  return "Black may not block at " + format_cell(line.back()) + ": " +
         std::string(foul_name(renju_foul(game.board(), line.back()))) + "\n";
}

std::string describe_win(const Proof& proof, const CheckedProof& checked, const std::string& how) {
  const std::size_t plies = checked.line.size();
  return side_name(proof.game.to_move()) + " wins" + how + " within " + std::to_string(plies) +
         (plies == 1 ? " ply" : " plies") + "\nline: " + format_moves(checked.line, " ") + "\n" +
         foul_note(proof.game, checked.line) + "proof: steps " +
         std::to_string(proof.steps.size()) + ", defences checked " +
         std::to_string(checked.defences) + "\n";
}

void add_win(Json& json, const Proof& proof, const CheckedProof& checked) {
  json.set("plies", checked.line.size())
      .set("line", moves_to_json(checked.line))
      .set("steps", proof.steps.size())
      .set("defences", checked.defences);
}

std::string describe_no_win(const Solution& solution, Colour mover) {
  const std::string none =
      !solution.ruled_out ? ""
                          : side_name(mover) + " has no forced win " + by_kind(*solution.ruled_out);
  if (solution.answer == SolveAnswer::no_win) return "no win of this kind: " + none + "\n";
  return "unknown within the limit: a win " + by_kind(solution.kind) +
         " was neither found nor ruled out\n" + (none.empty() ? "" : none + "\n");
}

Proof read_proof(const std::string& path) {
  const std::string text = read_text_file(to_path(path), kMaxProofBytes);
  try {
    return parse_proof(text);
  } catch (const InputError& error) {
    throw InputError(path + ": " + error.what());
  }
}

void require_same_game(const SolveOptions& options, const Game& game) {
  GameInput input = options.input;
  if (!input.allows(game)) {
    throw InvalidProof("it is for " + describe_kind(game));
  }
  if (options.operands.empty()) return;
  input.assume(game);
  const Game given = input.load(options.operands).game;
  if (given.board() != game.board()) throw InvalidProof("it is for another position");
}

int check_file(const SolveOptions& options, Console& console) {
  const Proof proof = read_proof(*options.check);
  Json json = game_to_json(proof.game).set("to_move", colour_name(proof.game.to_move()));
  std::string text = describe_position(proof.game) + "\n";
  int status = kExitSuccess;
  try {
    require_same_game(options, proof.game);
    const CheckedProof checked = check_proof(proof);
    add_win(json.set("valid", true), proof, checked);
    text += "valid: " + describe_win(proof, checked, "");
  } catch (const InvalidProof& fault) {
    json.set("valid", false).set("fault", fault.what());
    text += "invalid: " + std::string(fault.what()) + "\n";
    status = kExitFailure;
  }
  console.out << (options.json ? json.dump() + "\n"
                               : draw_board(proof.game, wants_colour(console)) + text);
  return status;
}

Solution solve_within_limits(const Game& game, const SolveOptions& options) {
  Limits limits;
  limits.max_nodes = options.nodes;
  const Milliseconds time(options.time_ms);
  if (options.time_ms > 0) limits.time = TimeBudget{time, time};
  const std::atomic<bool> never = false;
  return Solver(options.hash_mb << 20).solve(game, options.kind, limits, never);
}

}  // namespace

int run_solve(const Arguments& arguments, Console& console) {
  const SolveOptions options = parse_solve_options(arguments);
  if (options.check) return check_file(options, console);
  if (options.operands.empty()) throw InputError("give moves such as h8i9j10, or a game file");
  const Game game = options.input.load(options.operands).game;
  GameInput::require_unfinished(game);
  std::optional<ReplacedFile> file;
  open_new_file(file, options.proof, "--proof");
  if (!options.json) {
    console.out << draw_board(game, wants_colour(console)) << describe_position(game) << std::endl;
  }

  const Clock::time_point start = Clock::now();
  const Solution solution = solve_within_limits(game, options);
  Json json = game_to_json(game)
                  .set("to_move", colour_name(game.to_move()))
                  .set("answer", kAnswerNames[static_cast<std::size_t>(solution.answer)])
                  .set("by", kind_name(solution.kind))
                  .set("ruled_out", solution.ruled_out ? kind_name(*solution.ruled_out) : Json());
  std::string text;
  if (solution.proof) {
    const CheckedProof checked = check_proof(*solution.proof);
    add_win(json, *solution.proof, checked);
    text = "win: " + describe_win(*solution.proof, checked, " " + by_kind(solution.kind));
    if (file) {
      file->write(format_proof(*solution.proof));
      file->commit();
      text += "written to " + options.proof + "\n";
    }
  } else {
    text = describe_no_win(solution, game.to_move()) + (file ? "no proof was written\n" : "");
  }
  const auto time = std::chrono::duration_cast<Milliseconds>(Clock::now() - start).count();
  text += "nodes " + std::to_string(solution.nodes) + ", time " + std::to_string(time) + " ms\n";
  json.set("nodes", solution.nodes).set("time_ms", time);
  console.out << (options.json ? json.dump() + "\n" : text);
  return kExitSuccess;
}

}  // namespace fivefold
