// The real executable, for what a session over streams cannot show.
#include "helpers/catch.h"
#include "helpers/programs.h"
#include "helpers/scratch.h"

namespace fivefold {

TEST_CASE("The engine finds fivefold.ini beside itself, and exits on END", "[protocol]") {
  const Scratch scratch;
  const std::string copy = scratch.path(to_string(to_path(FIVEFOLD_BRAIN).filename()));
  std::filesystem::copy_file(to_path(FIVEFOLD_BRAIN), to_path(copy));
  scratch.write("fivefold.ini", "player = ray-weight\r\n");

  const ProgramRun run = run_executable({copy}, "START 15\r\nTURN 0,0\r\nEND\r\n");
  CHECK(run.out == "OK\n3,3\n");
  CHECK(run.err.empty());
  CHECK(run.ending == "exit status 0");
}

TEST_CASE("A bad flag stops the engine with status 2", "[protocol]") {
  const ProgramRun run = run_executable({FIVEFOLD_BRAIN, "--player", "nobody"});
  CHECK(run.out.empty());
  CHECK_THAT(run.err, ContainsSubstring("pbrain-fivefold: --player: 'nobody' is not search"));
  CHECK(run.ending == "exit status 2");
}

}  // namespace fivefold
