#include "protocol/line_reader.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <string_view>
#include <utility>

#include "protocol/wire.h"
#include "support/text.h"
#include "support/utf8.h"

namespace fivefold {
namespace {

// A file name follows each of these on the next line.
constexpr auto kPathCommands = std::to_array<std::string_view>(
    {"yxdbmerge", "yxdbsplit", "yxdbtopos", "yxdbtotxt", "yxdbtotxtall", "yxhashdump", "yxhashload",
     "yxlibtodb", "yxsetdatabase", "yxtxttodb"});

void append_to_line(InputLine& line, int byte) {
  line.too_long = line.text.size() >= kMaxLineBytes;
  if (!line.too_long) line.text += static_cast<char>(byte);
}

// PowerShell, and files saved by Notepad, begin with a byte-order mark.
std::string_view bare_line(std::string_view text) {
  return trim(without_byte_order_mark(text));
}

void finish_line(InputLine& line) {
  line.text = line.too_long ? "" : std::string(bare_line(line.text));
  line.arrival = Clock::now();
}

}  // namespace

void require_whole(const InputLine& line) {
  if (line.too_long) refuse_long_line();
}

std::optional<InputLine> LineReader::next() {
  std::optional<InputLine> line = next_plain();
  if (!line) return line;
  const Phrase command = split_phrase(line->text);
  if (command.rest.empty() &&
      std::count(kPathCommands.begin(), kPathCommands.end(), command.word)) {
    read_path(*line);
  }
  return line;
}

std::optional<InputLine> LineReader::next_plain() {
  while (!has_ended_) {
    InputLine line;
    read_to_line_end(line);
    finish_line(line);
    if (line.too_long || !line.text.empty()) return line;
  }
  return std::nullopt;
}

void LineReader::read_to_line_end(InputLine& line) {
  bool has_quote = false;
  for (int byte = next_byte(); byte != EOF && byte != '\n' && byte != '\r'; byte = next_byte()) {
    const bool opens_comment = byte == '"' && !std::exchange(has_quote, true) &&
                               to_lower(bare_line(line.text)) == "yxedittextdatabase";
    append_to_line(line, byte);
    if (!opens_comment) continue;
    read_comment(line);
    return;
  }
}

// The closing quote ends the line: the GUI sends the first point right behind it.
void LineReader::read_comment(InputLine& line) {
  bool is_escaped = false;
  for (int byte = next_byte(); byte != EOF; byte = next_byte()) {
    append_to_line(line, byte);
    if (byte == '"' && !is_escaped) return;
    is_escaped = byte == '\\' && !is_escaped;
  }
}

// Even a name of spaces alone is a name.
void LineReader::read_path(InputLine& line) {
  line.text += ' ';
  const std::size_t length = line.text.size();
  while (!has_ended_ && line.text.size() == length) read_to_line_end(line);
  finish_line(line);
}

// A terminal would go on after the end of input.
int LineReader::next_byte() {
  const int byte = has_ended_ ? EOF : input_.sbumpc();
  has_ended_ = byte == EOF;
  return byte;
}

}  // namespace fivefold
