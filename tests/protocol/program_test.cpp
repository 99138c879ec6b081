// The real executable, for what a session over streams cannot show.
#include "helpers/catch.h"
#include "helpers/scratch.h"
#include "tools/system/interrupt.h"
#include "tools/system/process.h"

namespace fivefold {
namespace {

struct BrainRun {
  std::string out;
  std::string err;
  std::string ending;
};

// The input stays open, as a manager's does.
BrainRun run_brain(std::vector<std::string> words, std::string_view input) {
  constexpr Process::Wait kPatience{60000};
  const InterruptWatch watch;
  Process process({std::move(words), to_string(std::filesystem::temp_directory_path())});
  process.write(input, kPatience);
  BrainRun run;
  while (process.read(run.out, run.err, kPatience)) {
  }
  run.ending = process.ending(kPatience).value_or("still running");
  return run;
}

}  // namespace

TEST_CASE("The engine finds fivefold.ini beside itself, and exits on END", "[protocol]") {
  const Scratch scratch;
  const std::string copy = scratch.path(to_string(to_path(FIVEFOLD_BRAIN).filename()));
  std::filesystem::copy_file(to_path(FIVEFOLD_BRAIN), to_path(copy));
  scratch.write("fivefold.ini", "player = ray-weight\r\n");

  const BrainRun run = run_brain({copy}, "START 15\r\nTURN 0,0\r\nEND\r\n");
  CHECK(run.out == "OK\n3,3\n");
  CHECK(run.err.empty());
  CHECK(run.ending == "exit status 0");
}

TEST_CASE("A bad flag stops the engine with status 2", "[protocol]") {
  const BrainRun run = run_brain({FIVEFOLD_BRAIN, "--player", "nobody"}, "");
  CHECK(run.out.empty());
  CHECK_THAT(run.err, ContainsSubstring("pbrain-fivefold: --player: 'nobody' is not search"));
  CHECK(run.ending == "exit status 2");
}

}  // namespace fivefold
