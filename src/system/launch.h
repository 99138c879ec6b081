// From what a user types for a program to what the operating system needs to start it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fivefold {

struct Launch {
  std::vector<std::string> words;  // the program, then its arguments
  std::string folder;              // the working folder
};

// Splits at white space outside single or double quotes. No shell is involved, so nothing is
// expanded and a backslash is an ordinary letter. Throws InputError.
std::vector<std::string> split_command(std::string_view line);

// An existing file is run in its own folder, where engines keep their data. Any other text is a
// command line, run in the current folder. Outside Windows an .exe file is given to Wine.
// Throws InputError.
Launch resolve_launch(const std::string& text);

// The line from which a Windows program recovers exactly these words.
std::string windows_command_line(const std::vector<std::string>& words);

// The text as one argument that a user can paste into this system's shell.
std::string shell_word(const std::string& text);

}  // namespace fivefold
