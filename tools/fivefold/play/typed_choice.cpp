#include "tools/fivefold/play/typed_choice.h"

#include <algorithm>

#include "support/input_error.h"
#include "support/text.h"

namespace fivefold {
namespace {

Choice::Kind kind_of_cells(const OpeningState& state, std::size_t count) {
  const Duty duty = state.duty();
  if (duty.keep) return Choice::Kind::keep;
  const Choice::Kind stay = Choice::taking(state.situation.to_move);
  if (duty.swap && count == 1 && state.after({stay}).duty().offers == 0) return stay;
  if (duty.offers > 0) return Choice::Kind::offer;
  return duty.stones > 0 ? Choice::Kind::add_stones : stay;
}

}  // namespace

std::string expected_answer(const OpeningState& state) {
  const Duty duty = state.duty();
  const int cells = duty.keep ? 1 : duty.stones + duty.offers;
  if (cells == 0) return "black or white";
  return (duty.swap ? "black, white, or " : "") +
         (cells == 1 ? "a cell" : std::to_string(cells) + " cells") +
         (duty.most_fifths > 0 ? ", a space and the number" : "");
}

Choice parse_choice(const OpeningState& state, std::string_view text, Notation notation) {
  const std::string answer = to_lower(trim(text));
  if (answer == "swap") return {Choice::taking(other(state.situation.to_move))};
  for (const Colour colour : kColours) {
    if (answer == colour_name(colour)) return {Choice::taking(colour)};
  }
  const std::size_t last_word = answer.find_last_of(" \t,") + 1;
  const std::optional<std::int64_t> number = parse_integer(answer.substr(last_word));
  std::vector<Cell> cells;
  try {
    cells = notation.locate(parse_moves(number ? answer.substr(0, last_word) : answer));
  } catch (const InputError&) {
    cells.clear();
  }
  if (cells.empty()) {
    throw InputError(quote(text) + " is not a choice or a command. Type " + expected_answer(state) +
                     ", or 'help'");
  }
  return {kind_of_cells(state, cells.size()), cells,
          static_cast<int>(std::clamp<std::int64_t>(number.value_or(0), -1, kMaxCells))};
}

}  // namespace fivefold
