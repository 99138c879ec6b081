#include "tools/fivefold/check/spelling.h"

#include <algorithm>
#include <vector>

#include "support/text.h"
#include "support/text_file.h"
#include "system/interrupt.h"
#include "tools/fivefold/match/brain_lines.h"
#include "tools/fivefold/match/connection.h"

namespace fivefold {
namespace {

std::string first_word(std::string_view line) {
  return to_lower(line.substr(0, line.find(' ')));
}

void find_ok_line(std::string_view output, RawStart& start) {
  while (!output.empty() && !start.ok_line) {
    const std::string_view line = output.substr(0, output.find_first_of("\r\n"));
    output.remove_prefix(line.size());
    if (is_ok_line(trim(line))) {
      start.ok_line = line;
      start.has_line_end = output.find('\n') != output.npos;
    }
    if (!output.empty()) output.remove_prefix(1);
  }
}

}  // namespace

bool is_remark(std::string_view line) {
  const std::string word = first_word(line);
  return word == "message" || word == "debug";
}

bool is_ok_line(std::string_view line) {
  return to_lower(line) == "ok";
}

std::optional<Cell> move_in_line(std::string_view line) {
  const std::vector<Cell> points = wire_points(line);
  return points.size() == 1 ? std::optional(points.front()) : std::nullopt;
}

bool is_misspelt_move(std::string_view line) {
  if (line.size() > 1 && is_letter(line[0]) && parse_integer(line.substr(1))) return true;
  std::string numbers(line);
  const auto is_mark = [](char c) { return !is_digit(c) && !is_letter(c); };
  std::replace_if(numbers.begin(), numbers.end(), is_mark, ' ');
  return std::none_of(line.begin(), line.end(), is_letter) && split_words(numbers).size() == 2;
}

bool runs_under_wine(const Launch& launch) {
  return to_string(to_path(launch.words.front()).stem()).starts_with("wine");
}

// With arguments the program is an interpreter, or at least not what such a manager would be given.
std::optional<Diagnosis> file_name_fault(const Launch& launch) {
  if (launch.words.size() != (runs_under_wine(launch) ? 2 : 1)) return std::nullopt;
  const std::string name = to_string(to_path(launch.words.back()).filename());
  const auto is_allowed = [](char c) {
    return is_letter(c) || is_digit(c) || c == '-' || c == '_' || c == '.';
  };
  const bool is_good =
      to_lower(name).starts_with("pbrain-") && std::all_of(name.begin(), name.end(), is_allowed);
  if (is_good || !to_lower(name).ends_with(".exe")) return std::nullopt;
  return Diagnosis{&advice::kFileName, "", "", "It is " + quote(name) + "."};
}

RawStart raw_start(const Launch& launch, const std::string& request, std::int64_t limit_ms) {
  constexpr Process::Wait kLook(100);
  const Instant launched = after_ms(0);
  Process process(launch);
  process.write(request + "END\n", kLook);
  process.close_input();

  RawStart start;
  std::string output;
  for (bool is_open = true; is_open && !start.has_line_end && start.ms < limit_ms;) {
    if (InterruptWatch::interrupted()) throw Abandoned{};
    std::string errors;
    is_open = process.read(output, errors, kLook) && output.size() < kMaxLineBytes;
    start = {std::nullopt, false, ms_since(launched)};
    find_ok_line(output, start);
  }
  return start;
}

}  // namespace fivefold
