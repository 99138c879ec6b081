#include "tools/bench/bench.h"
#include "tools/cli/program.h"
#include "tools/match/command.h"
#include "tools/openings/command.h"

int main(int argc, char** argv) {
  using namespace fivefold;
  const std::vector<Command> commands = {
      {"match", "play engines against each other and report the result", run_match},
      {"openings", "generate balanced openings, or convert a file of them", run_openings},
      {"bench", "search fixed positions; print the node signature and the speed", run_bench},
  };
  return run_main({"fivefold", "Tools for five-in-a-row engines and games.", commands}, argc, argv);
}
