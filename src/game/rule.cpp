#include "game/rule.h"

#include <string>

#include "support/input_error.h"
#include "support/text.h"

namespace fivefold {

std::optional<Rule> rule_from_number(std::int64_t number) {
  for (const Rule rule : kRules) {
    if (rule_number(rule) == number) return rule;
  }
  return std::nullopt;
}

std::string_view rule_name(Rule rule) {
  switch (rule) {
    case Rule::freestyle: return "freestyle";
    case Rule::standard: return "standard";
    case Rule::renju: return "renju";
    case Rule::caro_overline: return "caro-overline";
    case Rule::caro: return "caro";
  }
  return {};
}

Rule parse_rule(std::string_view text) {
  std::string known;
  for (const Rule rule : kRules) {
    if (to_lower(trim(text)) == rule_name(rule) || parse_integer(text) == rule_number(rule)) {
      return rule;
    }
    known.append(known.empty() ? "" : ", ").append(rule_name(rule));
  }
  throw InputError("unknown rule " + quote(text) + "; the rules are " + known);
}

}  // namespace fivefold
