#include "system/launch.h"

#include <algorithm>

#include "support/input_error.h"
#include "support/text.h"
#include "support/text_file.h"

namespace fivefold {
namespace {

bool is_file(const std::string& text) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(to_path(text), ignored);
}

bool needs_wine([[maybe_unused]] const std::string& program) {
#ifdef _WIN32
  return false;
#else
  return to_lower(program).ends_with(".exe") && is_file(program);
#endif
}

}  // namespace

std::vector<std::string> split_command(std::string_view line) {
  std::vector<std::string> words;
  bool in_word = false;
  char open_quote = 0;
  for (const char c : line) {
    if (open_quote == 0 && is_space(c)) {
      in_word = false;
      continue;
    }
    if (!in_word) words.emplace_back();
    in_word = true;
    if (open_quote == 0 && (c == '"' || c == '\'')) {
      open_quote = c;
    } else if (c == open_quote) {
      open_quote = 0;
    } else {
      words.back() += c;
    }
  }
  if (open_quote != 0) throw InputError("a quote is not closed in the command " + quote(line));
  if (words.empty()) throw InputError("the command is empty");
  return words;
}

Launch resolve_launch(const std::string& text) {
  const bool is_path = is_file(text);
  Launch launch = {is_path ? std::vector{text} : split_command(text),
                   to_string(std::filesystem::current_path())};
  std::string& program = launch.words.front();
  if (is_file(program)) {
    const std::filesystem::path given = std::filesystem::absolute(to_path(program));
    // The file itself may be a link whose name matters to the program.
    const auto path = std::filesystem::weakly_canonical(given.parent_path()) / given.filename();
    program = to_string(path);
    if (is_path) launch.folder = to_string(path.parent_path());
  }
  if (needs_wine(program)) launch.words.insert(launch.words.begin(), "wine");
  return launch;
}

std::string windows_command_line(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) {
    if (!line.empty()) line += ' ';
    if (!word.empty() && word.find_first_of(" \t\"&|<>^()") == std::string::npos) {
      line += word;
      continue;
    }
    // Backslashes count as escapes only before a quote, so only there are they doubled.
    line += '"';
    std::size_t backslashes = 0;
    for (const char c : word) {
      if (c == '"') line.append(backslashes + 1, '\\');
      backslashes = c == '\\' ? backslashes + 1 : 0;
      line += c;
    }
    line.append(backslashes, '\\') += '"';
  }
  return line;
}

std::string shell_word(const std::string& text) {
#ifdef _WIN32
  return windows_command_line({text});
#else
  const auto is_plain = [](char c) {
    return is_letter(c) || is_digit(c) || c == '/' || c == '.' || c == '-' || c == '_';
  };
  if (!text.empty() && std::all_of(text.begin(), text.end(), is_plain)) return text;
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? R"('"'"')" : std::string(1, c);
  return word + "'";
#endif
}

}  // namespace fivefold
