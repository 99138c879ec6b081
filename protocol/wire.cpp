#include "protocol/wire.h"

#include <algorithm>
#include <limits>
#include <vector>

#include "support/input_error.h"
#include "support/text.h"
#include "support/utf8.h"

namespace fivefold {
namespace {

// Reads as many numbers, between commas, as `form` has.
std::vector<int> parse_fields(std::string_view text, std::string_view form) {
  const auto failure = [&] {
    return InputError("expected numbers " + std::string(form) + ", not " + quote(text));
  };
  std::vector<int> numbers;
  for (const std::string_view field : split(text, ',')) {
    const std::optional<std::int64_t> number = parse_integer(field);
    if (!number) throw failure();
    if (*number < std::numeric_limits<int>::min() || *number > std::numeric_limits<int>::max()) {
      throw InputError(quote(field) + " is out of range");
    }
    numbers.push_back(static_cast<int>(*number));
  }
  if (numbers.size() != split(form, ',').size()) throw failure();
  return numbers;
}

}  // namespace

Phrase split_phrase(std::string_view line) {
  line = trim(line);
  const auto length = std::find_if(line.begin(), line.end(), is_space) - line.begin();
  return {to_lower(line.substr(0, length)), trim(line.substr(length))};
}

std::string message_line(std::string_view text) {
  constexpr std::size_t kLongest = 1000;  // Piskvork cuts long lines in two
  return "MESSAGE " + plain_line(text, kLongest);
}

Cell parse_point(std::string_view text) {
  const std::vector<int> fields = parse_fields(text, "x,y");
  return {fields[0], fields[1]};
}

std::string format_points(std::span<const Cell> cells) {
  std::string text;
  for (const Cell cell : cells) text.append(text.empty() ? "" : " ").append(format_point(cell));
  return text;
}

Placement parse_placement(std::string_view text) {
  const std::vector<int> fields = parse_fields(text, "x,y,f");
  const Cell cell{fields[0], fields[1]};
  switch (fields[2]) {
    case 1: return {cell, Owner::mover};
    case 2: return {cell, Owner::opponent};
    case 3: return {cell, Owner::dead};
    default: throw InputError("the third field must be 1, 2 or 3 in " + quote(text));
  }
}

}  // namespace fivefold
