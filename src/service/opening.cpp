#include "service/opening.h"

#include "service/description.h"
#include "service/opening_text.h"
#include "service/position.h"
#include "service/score_text.h"
#include "support/text.h"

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
  Choice choice = {parsed(json, "choice", kind_named)};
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

Json choice_to_json(const Choice& choice, Notation notation) {
  Json json = Json::object().set("choice", choice_name(choice.kind));
  if (!choice.moves.empty()) json.set("moves", moves_to_json(choice.moves, notation));
  if (choice.fifths != 0) json.set("fifths", choice.fifths);
  return json.set("text", describe_choice(choice, notation));
}

struct OpeningSoFar {
  Notation notation;
  OpeningState state;
  Json steps = Json::array();

  void add(const Choice& choice) {
    const bool by_opener = state.opener_decides;
    state = state.after(choice, notation);
    steps.push(Json::object()
                   .set("by_opener", by_opener)
                   .set("text", describe_choice(choice, notation))
                   .set("told", describe_choice(choice, notation, true)));
  }
};

OpeningSoFar opening_of(const Json& request) {
  const PositionRequest usual = usual_game_of(request);
  OpeningSoFar opening = {
      {usual.rows, usual.usual.height},
      {parsed(request, "opening_rule", parse_opening_rule), situation_of(usual.usual.new_game())}};
  const Json* choices = given(request, "choices");
  if (choices == nullptr) return opening;
  about_key("choices", [&] {
    for (const Json& json : choices->items()) opening.add(choice_of(json, opening.notation));
  });
  return opening;
}

}  // namespace

Json advice_to_json(const std::vector<Advice>& advice, Notation notation) {
  Json choices = Json::array();
  for (const auto& [choice, score] : advice) {
    choices.push(choice_to_json(choice, notation).set("win_chance", rounded_chance(score)));
  }
  return choices;
}

Json call_opening(const Job& job) {
  const auto [notation, state, steps] = opening_of(job.request);
  Game game = usual_game_of(job.request).usual.new_game();
  game.replay(state.situation.moves, notation);
  const Json* choices = given(job.request, "choices");
  return game_to_json({game, notation})
      .set("choices", choices != nullptr ? *choices : Json::array())
      .set("offers", notation.names(state.offers))
      .set("opener_decides", state.opener_decides)
      .set("duty", duty_to_json(state, notation))
      .set("steps", steps);
}

Json call_advise(const Job& job) {
  const auto [notation, state, steps] = opening_of(job.request);
  if (state.duty().is_none()) throw KeyError("choices", "the opening is over");
  Random& random = job.workbench.random();
  const int lines = lines_to_pick_from(state);
  // Only the first stones are meant to vary.
  const std::uint64_t seed = lines > 1 ? random.next() : 0;
  Judge judge = job.workbench.analyst().judge(job.effort(), std::max(lines, 3), {}, seed);
  const std::vector<Advice> advice = advise(judge, state);
  return Json::object()
      .set("choices", advice_to_json(advice, notation))
      .set("pick", choice_to_json(pick_choice(state, advice, random), notation));
}

}  // namespace fivefold
