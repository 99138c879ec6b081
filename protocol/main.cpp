#include <chrono>
#include <cstdlib>
#include <iostream>
#include <utility>

#include "protocol/session.h"
#include "protocol/system.h"
#include "support/input_error.h"
#include "tools/cli/program.h"
#include "tools/cli/terminal.h"

namespace fivefold {
namespace {

void serve_manager(Settings settings) {
  const auto seed = std::chrono::system_clock::now().time_since_epoch().count();
  prepare_pipes();
  Inbox inbox(std::cin);
  try {
    Session(inbox, std::cout, std::move(settings), seed).run();
  } catch (const std::exception& error) {
    std::cout << "ERROR " + std::string(error.what()) + '\n' << std::flush;
    // The inbox may be waiting on an input that never closes, so it cannot be destroyed.
    std::_Exit(kExitFailure);
  }
}

}  // namespace
}  // namespace fivefold

int main(int argc, char** argv) {
  using namespace fivefold;
  try {
    Settings settings = read_settings(executable_folder() / "fivefold.ini");
    apply_flags(utf8_arguments(argc, argv), settings.options);
    serve_manager(std::move(settings));
    return kExitSuccess;
  } catch (const HelpRequest& help) {
    std::cout << help.text;
    return kExitSuccess;
  } catch (const std::exception& error) {
    std::cerr << "pbrain-fivefold: " << error.what() << '\n';
    return dynamic_cast<const InputError*>(&error) != nullptr ? kExitUsage : kExitFailure;
  }
}
