// Options from fivefold.ini and the command line.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/options.h"
#include "tools/cli/flags.h"

namespace fivefold {

struct Settings {
  Options options;
  // A fault in the file must not cost a game, so it is only reported, with the first move.
  std::vector<std::string> complaints;
};

// A missing file gives the defaults.
Settings read_settings(const std::filesystem::path& ini_file);

// Throws InputError, or HelpRequest for --help and --version.
void apply_flags(const Arguments& arguments, Options& options);

}  // namespace fivefold
