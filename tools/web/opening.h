// An opening rule, followed from the empty board through the choices that were made.
#pragma once

#include "openings/judge.h"
#include "openings/opening_rule.h"
#include "support/json.h"

namespace fivefold {

class OpeningSoFar {
 public:
  // Throws InputError, with the reason, at a choice that the rule does not allow.
  explicit OpeningSoFar(const Json& request);

  const OpeningState& state() const { return state_; }

  // Who decides what next, and the steps so far in words.
  Json to_json() const;

  // The choices at this point, the best first, and the one that the engine would make.
  Json advice_to_json(Judge& judge, Random& random) const;

 private:
  Json choice_to_json(const Choice& choice) const;

  Notation notation_;
  OpeningState state_;
  Json steps_ = Json::array();
};

}  // namespace fivefold
