#include "tools/bench/bench.h"
#include "tools/cli/program.h"

int main(int argc, char** argv) {
  using namespace fivefold;
  const std::vector<Command> commands = {
      // One line a command: its name, its summary and its function.
      {"bench", "search fixed positions; print the node signature and the speed", run_bench},
  };
  return run_main({"fivefold", "Tools for five-in-a-row engines and games.", commands}, argc, argv);
}
