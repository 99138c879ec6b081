#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "game/cell.h"

namespace fivefold {

// The values are the protocol's rule numbers.
enum class Rule : std::uint8_t {
  freestyle = 0,
  standard = 1,
  renju = 4,
  caro_overline = 8,
  caro = 9
};

constexpr std::array<Rule, 5> kRules = {Rule::freestyle, Rule::standard, Rule::renju,
                                        Rule::caro_overline, Rule::caro};

// For arrays with one element a rule.
constexpr int index_of(Rule rule) {
  return static_cast<int>(std::find(kRules.begin(), kRules.end(), rule) - kRules.begin());
}

constexpr int kFive = 5;

// The one win test, from which everything else about a rule is derived. A run is `closed` when
// opposing stones touch both of its ends.
constexpr bool run_wins(Rule rule, Colour colour, int length, bool closed) {
  switch (rule) {
    case Rule::freestyle: return length >= kFive;
    case Rule::standard: return length == kFive;
    case Rule::renju: return colour == Colour::black ? length == kFive : length >= kFive;
    case Rule::caro_overline: return length > kFive || (length == kFive && !closed);
    case Rule::caro: return length == kFive && !closed;
  }
  return false;
}

constexpr bool has_fouls(Rule rule, Colour colour) {
  return rule == Rule::renju && colour == Colour::black;
}

constexpr int rule_number(Rule rule) {
  return static_cast<int>(rule);
}
std::optional<Rule> rule_from_number(std::int64_t number);

std::string_view rule_name(Rule rule);

// Reads a rule's name, in either case, or its number. Throws InputError.
Rule parse_rule(std::string_view text);

}  // namespace fivefold
