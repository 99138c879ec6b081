// How the real programs end when the system lets them down: with one message and status 1.
#ifndef _WIN32

#include <algorithm>

#include "system/interrupt.h"
#include "system/process.h"
#include "tools/fivefold/match/scripted_match.h"

namespace fivefold {
namespace {

struct ProgramEnd {
  std::string how;
  std::string out;
  std::string err;
};

// Runs shell scripts in a scratch folder, with the programs on the path. Descriptor 4 is a pipe
// that has lost its reader. Standard input stays open, as a manager's does.
class Shell : public ScriptedMatch {
 public:
  ProgramEnd run(const std::string& script, std::string_view input = "") const {
    constexpr Process::Wait kPatience{120'000};
    const InterruptWatch watch;
    const std::string start =
        "PATH=\"$1:$PATH\"; rm -f pipe; mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; ";
    const std::string programs = to_string(to_path(FIVEFOLD_PROGRAM).parent_path());
    Process process({{"/bin/sh", "-c", start + script, "sh", programs}, path("")});
    process.write(input, kPatience);
    ProgramEnd ending;
    const auto deadline = std::chrono::steady_clock::now() + kPatience;
    while (std::chrono::steady_clock::now() < deadline &&
           process.read(ending.out, ending.err, kPatience)) {
    }
    ending.how = process.ending(kPatience).value_or("still running");
    return ending;
  }

  void check_failure(const std::string& script, const std::string& message,
                     std::string_view input = "") const {
    CAPTURE(script);
    const ProgramEnd ending = run(script, input);
    CHECK(ending.how == "exit status 1");
    CHECK_THAT(ending.err, ContainsSubstring(message));
    CHECK(std::count(ending.err.begin(), ending.err.end(), '\n') == 1);
  }
};

constexpr const char* kScriptedPair = "fivefold match scripted-engine scripted-engine --size 9 ";

}  // namespace

TEST_CASE_METHOD(Shell, "A closed output ends every program, however long its work", "[cli]") {
  for (const std::string command :
       {"fivefold --help", "fivefold analyse h8 --time-ms 0", "fivefold play",
        "fivefold solve h8 --by any --time-ms 0 --proof proof", "fivefold bench --depth 1",
        "fivefold-train play a.games --games 1 --nodes 1"}) {
    check_failure(command + " >&4", "cannot write the output");
  }
  CHECK_FALSE(has("proof.part"));
  check_failure("pbrain-fivefold --help >&4", "the output is closed");
  check_failure("pbrain-fivefold >&4", "the output is closed", "START 15\n");
}

TEST_CASE_METHOD(Shell, "A match whose output is closed stops and can be resumed", "[cli][slow]") {
  // With no descriptor 1 at all, the first file opened would take its place.
  const std::string redirection = GENERATE(">&4", ">&-");
  check_failure(
      kScriptedPair + std::string("--games 1000000 --concurrency 2 --out out ") + redirection,
      "cannot write the output; finished games are kept, and --resume --out out --concurrency 2 "
      "plays");
  CHECK(has("out/report.html"));
  CHECK(run("fivefold match --merge out --out again").how == "exit status 0");
}

TEST_CASE_METHOD(Shell, "The engine does not outlive its manager", "[cli]") {
  const std::string game = "START 15\nINFO timeout_turn 200\nTURN 7,7\n";
  const std::string brain = "(pbrain-fivefold --pondering 1; echo $? >status)";
  const std::string until_the_move =
      " | while read -r line; do case $line in *,*) exit; esac; done";

  SECTION("that stops reading while it ponders") {
    CHECK(run(brain + until_the_move, game).err == "pbrain-fivefold: the output is closed\n");
    CHECK(read("status") == "1\n");
  }
  SECTION("that stops reading while it thinks") {
    run(brain + " | read -r line", "START 15\nINFO timeout_turn 9999999\nTURN 7,7\n");
    CHECK(read("status") == "1\n");
  }
  SECTION("that stops writing") {
    run("printf '" + game + "' | " + brain);
    CHECK(read("status") == "0\n");
  }
}

TEST_CASE_METHOD(Shell, "A place that cannot be written is named before the work", "[cli][slow]") {
  // Permissions do not bind root, but nobody can write below a file.
  for (const std::string& command : std::vector<std::string>{
           kScriptedPair + std::string("--out "), "fivefold openings --count 1000000 --out ",
           "fivefold solve h8 --by any --time-ms 0 --proof ", "fivefold analyse h8i9 --html ",
           "fivefold-train play ", "fivefold-train generation "}) {
    check_failure(command + "book/x", "book/x");
  }
}

// The sanitizers reserve terabytes of address space, and only Linux enforces the limit on it.
#if defined(__linux__) && !defined(FIVEFOLD_SANITIZED)

TEST_CASE_METHOD(Shell, "A thread that cannot start ends the program", "[cli]") {
  const std::string huge_stacks = "ulimit -s 2000000 || exit 77; ulimit -v 1000000; ";
  if (run(huge_stacks).how == "exit status 77") {
    WARN("the stack limit cannot be raised");
    return;
  }
  for (const std::string& command :
       std::vector<std::string>{"pbrain-fivefold", kScriptedPair + std::string("--out out"),
                                "fivefold-train play a.games"}) {
    check_failure(huge_stacks + command, "cannot start a thread");
  }
}

TEST_CASE_METHOD(Shell, "A failed allocation ends the program", "[cli]") {
  check_failure("ulimit -v 60000; fivefold solve --check /dev/zero", "out of memory");
  check_failure(
      "fivefold-train play a.games --games 4 --nodes 50 >/dev/null; "
      "ulimit -v 60000; fivefold-train train a.games --out w --threads 1",
      "out of memory");

  // The least memory in which the engine starts is too little for a search.
  ProgramEnd ending;
  for (int cap_mb = 8; cap_mb < 200 && !ending.out.starts_with("OK"); ++cap_mb) {
    ending = run("ulimit -v " + std::to_string(cap_mb * 1024) + "; pbrain-fivefold",
                 "START 15\nINFO rule 1\nTURN 7,7\n");
  }
  CHECK(ending.out == "OK\nERROR out of memory\n");
  CHECK(ending.how == "exit status 1");
}

TEST_CASE_METHOD(Shell, "Weights that do not fit in memory cost no game", "[cli]") {
  const ProgramEnd ending = run("ulimit -v 40000; pbrain-fivefold --player line-score",
                                "START 15\nINFO weights /dev/zero\nBEGIN\nEND\n");
  CHECK(ending.out == "OK\nMESSAGE INFO weights ignored: out of memory\n7,7\n");
}

TEST_CASE_METHOD(Shell, "Huge input is refused in little memory", "[cli]") {
  const std::string cap = "ulimit -v 60000; ";
  CHECK(run(cap + "(head -c 200000000 /dev/zero; echo; echo START 15) | pbrain-fivefold").out ==
        "ERROR line longer than 65536 bytes\nOK\n");
  CHECK_THAT(run(cap + "head -c 100000000 /dev/zero | fivefold play").out,
             ContainsSubstring("may hold 8192 bytes"));

  std::filesystem::resize_file(to_path(write("huge", "")), (std::uintmax_t{64} << 30) + 1);
  for (const std::string command :
       {"fivefold analyse", "fivefold solve --check", "fivefold openings --convert",
        "fivefold-train play", "pbrain-fivefold --weights"}) {
    const ProgramEnd ending = run(cap + command + " huge");
    CHECK_THAT(ending.err, ContainsSubstring("huge: larger than the limit"));
    CHECK(ending.how == "exit status 2");
  }
}

#endif

}  // namespace fivefold

#endif
