// What the engine's main() needs of the operating system.
#pragma once

#include <filesystem>

namespace fivefold {

// Managers start an engine in any working directory. Empty if the system will not say.
std::filesystem::path executable_folder();

// Makes std::cin and std::cout pass bytes unchanged, and a closed pipe an error, not a signal.
void prepare_pipes();

}  // namespace fivefold
