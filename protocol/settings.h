// Options from fivefold.ini and the command line.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cli/flags.h"
#include "engine/options.h"

namespace fivefold {

struct Settings {
  Options options;
  // A fault in the file must not cost a game, so it is only reported, with the first move.
  std::vector<std::string> complaints;
};

// Empty if the folder is unknown: a file in the working folder may be anybody's.
std::filesystem::path ini_file_in(const std::filesystem::path& folder);

// A missing file gives the defaults.
Settings read_settings(const std::filesystem::path& ini_file);

// Throws InputError, or HelpRequest for --help and --version.
void apply_flags(const Arguments& arguments, Options& options);

}  // namespace fivefold
