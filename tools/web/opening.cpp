#include "tools/web/opening.h"

#include "openings/adviser.h"
#include "tools/fivefold/terminal/description.h"
#include "tools/fivefold/terminal/opening_text.h"
#include "tools/fivefold/terminal/score_text.h"
#include "tools/web/position.h"

namespace fivefold {
namespace {

Choice::Kind kind_named(const std::string& name) {
  using Kind = Choice::Kind;
  for (const Kind kind :
       {Kind::take_black, Kind::take_white, Kind::add_stones, Kind::offer, Kind::keep}) {
    if (choice_name(kind) == name) return kind;
  }
  throw InputError(quote(name) + " is not a choice");
}

Choice choice_of(const Json& json, Notation notation) {
  Choice choice = {kind_named(json.at("choice").text())};
  choice.fifths = static_cast<int>(integer_or(json, "fifths", 0, 0, kMostFifths));
  if (const Json* moves = given(json, "moves")) {
    for (const Json& name : moves->items()) {
      for (const Cell cell : notation.locate(parse_moves(name.text())))
        choice.moves.push_back(cell);
    }
  }
  return choice;
}

Json duty_to_json(const OpeningState& state, Notation notation) {
  const Duty duty = state.duty();
  if (duty.is_none()) return {};
  return Json::object()
      .set("swap", duty.swap)
      .set("stones", duty.stones)
      .set("most_fifths", duty.most_fifths)
      .set("offers", duty.offers)
      .set("keep", duty.keep)
      .set("text", describe_duty(state, notation));
}

}  // namespace

OpeningSoFar::OpeningSoFar(const Json& request)
    : notation_(position_of(request).notation),
      state_{parse_opening_rule(request.at("opening_rule").text()),
             situation_of(usual_game_of(request).usual.new_game())} {
  for (const Json& json : request.at("choices").items()) {
    const Choice choice = choice_of(json, notation_);
    const bool by_opener = state_.opener_decides;
    state_ = state_.after(choice, notation_);
    steps_.push(Json::object()
                    .set("by_opener", by_opener)
                    .set("text", describe_choice(choice, notation_))
                    .set("told", describe_choice(choice, notation_, true)));
  }
}

Json OpeningSoFar::to_json() const {
  return Json::object()
      .set("moves", notation_.names(state_.situation.moves))
      .set("offers", notation_.names(state_.offers))
      .set("opener_decides", state_.opener_decides)
      .set("duty", duty_to_json(state_, notation_))
      .set("steps", steps_);
}

Json OpeningSoFar::advice_to_json(Judge& judge, Random& random) const {
  if (state_.duty().is_none()) throw InputError("the opening is over");
  const std::vector<Advice> advice = advise(judge, state_);
  Json choices = Json::array();
  for (const auto& [choice, score] : advice) {
    choices.push(choice_to_json(choice).set("win_chance", rounded_chance(score)));
  }
  return Json::object()
      .set("choices", std::move(choices))
      .set("pick", choice_to_json(pick_choice(state_, advice, random)));
}

Json OpeningSoFar::choice_to_json(const Choice& choice) const {
  return Json::object()
      .set("choice", choice_name(choice.kind))
      .set("moves", moves_to_json(choice.moves, notation_))
      .set("fifths", choice.fifths)
      .set("text", describe_choice(choice, notation_));
}

}  // namespace fivefold
