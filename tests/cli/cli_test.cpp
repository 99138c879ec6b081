#include <sstream>

#include "cli/program.h"
#include "helpers/catch.h"
#include "helpers/commands.h"
#include "support/input_error.h"
#include "support/version.h"

namespace fivefold {
namespace {

int run_echo(const Arguments& arguments, Console& console) {
  int count = 3;
  double share = 0.5;
  bool fail = false;
  std::string word = "hi";
  Flags flags("Usage: echo");
  flags.add_integer("--count N", "how many", count, -5, 9);
  flags.add_real("--share X", "how much", share, 0, 1);
  flags.heading("Others");
  flags.add_text("--word TEXT", "what to say", word);
  flags.add_switch("--fail", "give up", fail);
  for (const std::string& operand : flags.parse(arguments)) console.out << operand << ' ';
  if (fail) throw std::runtime_error("gave up");
  console.out << count << ' ' << share << ' ' << word;
  return kExitSuccess;
}

CommandResult echo(const Arguments& arguments) {
  return run_command(run_echo, arguments);
}

}  // namespace

TEST_CASE("A command answers to its alias too", "[cli]") {
  std::stringstream text;
  Console console{text, text, text};
  const Program program{
      "p", "", {{"grey", "", [](const Arguments&, Console&) { return 7; }, "gray"}}};
  CHECK(run_program(program, {"grey"}, console) == 7);
  CHECK(run_program(program, {"gray"}, console) == 7);
  CHECK(run_program(program, {""}, console) == kExitUsage);
}

TEST_CASE("Flags take their values in both forms, among other arguments", "[cli]") {
  CHECK(echo({}).out == "3 0.5 hi");
  CHECK(echo({"a", "--count", "-2", "--share=.25", "-1,2", "--word=", "--", "--fail"}).out ==
        "a -1,2 --fail -2 0.25 ");
}

TEST_CASE("Wrong usage gets status 2 and a message that names the flag", "[cli]") {
  const std::vector<std::pair<Arguments, std::string>> cases = {
      {{"--count", "10"}, "--count: expected a whole number from -5 to 9, not '10'"},
      {{"--share", "0.5x"}, "--share: expected a number from 0 to 1"},
      {{"--word"}, "--word needs a value"},
      {{"--word", "--fail"}, "--word needs a value"},
      {{"--fail=1"}, "--fail takes no value"},
      {{"--colour"}, "unknown flag '--colour'"}};
  for (const auto& [arguments, message] : cases) {
    const CommandResult result = echo(arguments);
    CHECK(result.status == 2);
    CHECK_THAT(result.err, ContainsSubstring(message));
  }
  CHECK_THROWS_AS(Flags("").parse_flags_only({"x"}), InputError);
}

TEST_CASE("A failure while running gets status 1", "[cli]") {
  CHECK(echo({"--fail"}).status == 1);
  CHECK(echo({"--fail"}).err == "fivefold: gave up\n");
}

TEST_CASE("Help shows groups and defaults, wrapped to 80 columns", "[cli]") {
  const CommandResult result = echo({"--help"});
  CHECK(result.status == 0);
  CHECK_THAT(result.out, ContainsSubstring("  --count N             how many (default 3)\n"));
  CHECK_THAT(result.out, ContainsSubstring("\nOthers:\n  --word TEXT"));
  CHECK(help_entry("x", std::string(50, 'a') + " bbbbbb") == "  x" + std::string(21, ' ') +
                                                                 std::string(50, 'a') + "\n" +
                                                                 std::string(24, ' ') + "bbbbbb\n");
}

TEST_CASE("A program lists its commands and tells its version", "[cli]") {
  const auto output = [](const Arguments& arguments, int status) {
    std::stringstream text;
    Console console{text, text, text};
    CHECK(run_program({"p", "", {{"echo", "repeats", run_echo}}}, arguments, console) == status);
    return text.str();
  };
  CHECK_THAT(output({"--help"}, 0), ContainsSubstring("repeats"));
  CHECK_THAT(output({}, 2), ContainsSubstring("repeats"));
  CHECK_THAT(output({"help", "echo"}, 0), ContainsSubstring("--count"));
  CHECK_THAT(output({"ohce"}, 2), ContainsSubstring("unknown command 'ohce'"));
  CHECK(output({"--version"}, 0) == "p " + std::string(version()) + "\n");
}

}  // namespace fivefold
