// fivefold-fuzz --target=NAME [libFuzzer's flags and folders]. With no target it lists them.
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string>

#include "fuzz/targets.h"

namespace {

// libFuzzer passes nothing from its first call to the later ones.
const fivefold::FuzzTarget*& chosen_target() {
  static const fivefold::FuzzTarget* target = nullptr;
  return target;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's own
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  for (const std::string_view argument : std::span(*argv, *argc)) {
    for (const fivefold::FuzzTarget& target : fivefold::fuzz_targets()) {
      if (argument == "--target=" + std::string(target.name)) chosen_target() = &target;
    }
  }
  if (chosen_target() != nullptr) return 0;
  if (*argc > 1) std::cerr << "fivefold-fuzz: --target=NAME must name one of these:\n";
  for (const fivefold::FuzzTarget& target : fivefold::fuzz_targets()) {
    std::cout << target.name << '\n';
  }
  std::exit(*argc > 1 ? 2 : 0);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  chosen_target()->run({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
