// Cuts a manager's bytes into lines, so that a user's text is never taken for a command.
#pragma once

#include <optional>
#include <streambuf>
#include <string>

#include "search/limits.h"

namespace fivefold {

struct InputLine {
  std::string text;  // trimmed and not blank; empty if too long
  bool too_long = false;
  Clock::time_point arrival;
};

// Throws InputError if the line was too long.
void require_whole(const InputLine& line);

// Lines end with CR, LF or both. Yixin-Board sends comments and file names that do not stay on
// their command's line. Each is made part of that line, and counts towards its kMaxLineBytes.
class LineReader {
 public:
  explicit LineReader(std::streambuf& input) : input_(input) {}

  // Waits for a line. Nothing at the end of input.
  std::optional<InputLine> next();

 private:
  std::optional<InputLine> next_plain();
  void read_to_line_end(InputLine& line);
  void read_comment(InputLine& line);
  void read_path(InputLine& line);
  int next_byte();

  std::streambuf& input_;
  bool has_ended_ = false;
};

}  // namespace fivefold
