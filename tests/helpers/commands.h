// Runs a subcommand in-process, as the program would.
#pragma once

#include <sstream>
#include <string>

#include "cli/program.h"

namespace fivefold {

struct CommandResult {
  int status = 0;
  std::string out;
  std::string err;
};

inline CommandResult run_command(decltype(Command::run) run, Arguments arguments,
                                 const std::string& input = "") {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  Console console{in, out, err};
  arguments.insert(arguments.begin(), "command");
  const int status = run_program({"fivefold", "", {{"command", "", run}}}, arguments, console);
  return {status, out.str(), err.str()};
}

}  // namespace fivefold
