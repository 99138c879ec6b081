#include "service/levels.h"

#include "embedded/measured_levels.h"
#include "service/score_text.h"

namespace fivefold {
namespace {

// The measured steps with their sums, after level 0.
Json summed_levels() {
  Json first = Json::object().set("strength", 0);
  for (const char* const key : {"step", "step_low", "step_high"}) first.set(key, {});
  Json levels = Json::array();
  levels.push(first.set("games", 0).set("elo", 0));
  const Json measured = Json::parse(embedded::measured_levels());
  std::int64_t elo = 0;
  for (Json level : measured.items()) {
    elo += level.at("step").integer();
    levels.push(level.set("elo", elo));
  }
  return levels;
}

}  // namespace

std::string describe_levels() {
  std::string strengths = "  strength    ";
  std::string steps = "  Elo gained  ";
  const Json levels = summed_levels();
  for (const Json& level : levels.items()) {
    if (level.at("step").is_null()) continue;
    strengths += padded(level.at("strength").dump(), 5);
    steps += padded(level.at("step").dump(), 5);
  }
  return "These levels were measured, each against the one ten below it:\n" + strengths + "\n" +
         steps + "\n";
}

Json call_levels(const Job& /*job*/) {
  return Json::object().set("format", 1).set("levels", summed_levels());
}

}  // namespace fivefold
