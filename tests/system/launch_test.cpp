#include "system/launch.h"

#include "helpers/catch.h"
#include "helpers/scratch.h"
#include "support/input_error.h"
#include "system/replaced_file.h"

namespace fivefold {

TEST_CASE("Commands split at spaces outside quotes, and nothing is expanded", "[system]") {
  CHECK(split_command(R"( "a b"/c  'it"s' C:\x $HOME;ls "" )") ==
        std::vector<std::string>{"a b/c", "it\"s", "C:\\x", "$HOME;ls", ""});
  CHECK_THROWS_AS(split_command("a 'b"), InputError);
  CHECK_THROWS_AS(split_command(" "), InputError);
}

TEST_CASE("A file runs in its own folder, and a command line in the current one", "[system]") {
  const Scratch scratch;
  const std::string file = scratch.write("Bob's brain", "");
  CHECK(resolve_launch(file).words.size() == 1);
  CHECK(
      std::filesystem::equivalent(to_path(resolve_launch(file).folder), to_path(scratch.path(""))));
  const Launch line = resolve_launch('"' + file + "\" --fast");
  CHECK(line.words.at(1) == "--fast");
  CHECK(to_path(line.folder) == std::filesystem::current_path());
#ifndef _WIN32
  CHECK(resolve_launch(scratch.write("pbrain.EXE", "")).words.at(0) == "wine");
#endif
}

TEST_CASE("Windows command lines are quoted as its C runtime reads them", "[system]") {
  CHECK(windows_command_line({R"(C:\a\b.exe)", R"(c d\)", R"(e\"f)", ""}) ==
        R"(C:\a\b.exe "c d\\" "e\\\"f" "")");
}

TEST_CASE("A replaced file appears whole or not at all", "[system]") {
  const Scratch scratch;
  const std::filesystem::path path = to_path(scratch.write("file", "old"));
  ReplacedFile(path).write(std::string(100'000, 'x'));
  CHECK(scratch.read("file") == "old");
  CHECK_FALSE(scratch.has("file.part"));
  replace_file(path, "new");
  CHECK(scratch.read("file") == "new");
  CHECK_THROWS_WITH(replace_file(path / "below", ""), ContainsSubstring("cannot write"));
}

}  // namespace fivefold
