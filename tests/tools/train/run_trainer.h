#pragma once

#include <algorithm>

#include "helpers/commands.h"
#include "tools/train/commands.h"

namespace fivefold {

inline CommandResult run_trainer(std::string_view name, const Arguments& arguments) {
  const std::vector<Command> commands = training_program().commands;
  return run_command(std::ranges::find(commands, name, &Command::name)->run, arguments);
}

}  // namespace fivefold
