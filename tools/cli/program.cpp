#include "tools/cli/program.h"

#include <iostream>

#include "support/input_error.h"
#include "support/text.h"
#include "support/version.h"
#include "tools/cli/terminal.h"

namespace fivefold {
namespace {

std::string program_help(const Program& program) {
  const std::string name(program.name);
  std::string text = "Usage: " + name + " COMMAND [ARGUMENTS]\n\n";
  text.append(program.summary).append("\n\nCommands:\n");
  for (const Command& command : program.commands) text += help_entry(command.name, command.summary);
  return text + "\n'" + name + " COMMAND --help' explains a command, and --version the release.\n";
}

int dispatch(const Program& program, const Arguments& arguments, Console& console) {
  const std::string& first = arguments.front();
  if (first == "--version" || (arguments.size() == 2 && arguments[1] == "--version")) {
    console.out << program.name << ' ' << version() << '\n';
    return kExitSuccess;
  }
  if (first == "help" && arguments.size() > 1) {
    return dispatch(program, {arguments[1], "--help"}, console);
  }
  if (first == "--help" || first == "-h" || first == "help") {
    throw HelpRequest{program_help(program)};
  }
  for (const Command& command : program.commands) {
    if (command.name == first)
      return command.run({arguments.begin() + 1, arguments.end()}, console);
  }
  throw InputError("unknown command " + quote(first) + "; --help lists the commands");
}

}  // namespace

int run_program(const Program& program, const Arguments& arguments, Console& console) {
  if (arguments.empty()) {
    console.err << program_help(program);
    return kExitUsage;
  }
  const auto fail = [&](const char* cause, int status) {
    console.out.flush();
    console.err << program.name << ": " << cause << '\n';
    return status;
  };
  try {
    const int status = dispatch(program, arguments, console);
    return console.out.flush() ? status : fail("cannot write the output", kExitFailure);
  } catch (const HelpRequest& help) {
    console.out << help.text;
    return kExitSuccess;
  } catch (const InputError& error) {
    return fail(error.what(), kExitUsage);
  } catch (const std::exception& error) {
    return fail(error.what(), kExitFailure);
  }
}

int run_main(const Program& program, int argc, char** argv) {
  Console console{std::cin, std::cout, std::cerr, prepare_terminal()};
  return run_program(program, utf8_arguments(argc, argv), console);
}

}  // namespace fivefold
