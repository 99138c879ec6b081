// What the engine's main() needs of the operating system.
#pragma once

#include <array>
#include <filesystem>
#include <streambuf>

namespace fivefold {

// Managers start an engine in any working directory. Empty if the system will not say.
std::filesystem::path executable_folder();

// Makes standard input and output pass bytes unchanged.
void prepare_pipes();

// Standard input. While it waits it watches the output too, where the system allows, and throws
// ClosedOutput when that is gone: an engine must not ponder on for a manager that has vanished,
// just because some other process still holds the input open.
class ManagerInput : public std::streambuf {
 private:
  int underflow() override;

  std::array<char, 1 << 14> block_{};
};

}  // namespace fivefold
