// Runs one of the real executables to its end.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "support/text_file.h"
#include "system/interrupt.h"
#include "system/process.h"

namespace fivefold {

struct ProgramRun {
  std::string out;
  std::string err;
  std::string ending;
};

// The input stays open, as a manager's does.
inline ProgramRun run_executable(std::vector<std::string> words, std::string_view input = "") {
  constexpr Process::Wait kPatience{60000};
  const InterruptWatch watch;
  Process process({std::move(words), to_string(std::filesystem::temp_directory_path())});
  process.write(input, kPatience);
  ProgramRun run;
  while (process.read(run.out, run.err, kPatience)) continue;
  run.ending = process.ending(kPatience).value_or("still running");
  return run;
}

}  // namespace fivefold
