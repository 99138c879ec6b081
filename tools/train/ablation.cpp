#include "tools/train/ablation.h"

#include <algorithm>
#include <array>

#include "support/input_error.h"
#include "support/text.h"

namespace fivefold {
namespace {

struct Technique {
  std::string_view name;
  void (*switch_off)(Margins& margins);
};

// Beyond every score, depth and count of moves.
constexpr int kNever = 100'000;

template <int Value, Parameter Margins::*... Members>
void set_to(Margins& margins) {
  (((margins.*Members).value = Value), ...);
}

using M = Margins;

constexpr auto kTechniques = std::to_array<Technique>({
    {"tempo", set_to<0, &M::tempo>},
    {"blending", set_to<0, &M::parent_share>},
    {"correction", set_to<0, &M::correction_weight, &M::pair_correction_weight>},
    {"uncertainty", set_to<0, &M::futility_slope, &M::razor_slope, &M::gap_slope,
                           &M::shortfall_sharp, &M::sharpening_relief, &M::sharp_extension>},
    {"futility", set_to<kNever / 10, &M::futility_base>},
    {"razoring", set_to<kNever, &M::razor_base>},
    {"lead-reduction", set_to<0, &M::lead_slope>},
    {"probcut", set_to<kNever, &M::probcut_reduction>},
    {"count-pruning", set_to<kNever, &M::moves_base>},
    {"rating-pruning", set_to<kNever, &M::shortfall_base>},
    {"root-pruning", set_to<kNever, &M::root_shortfall_base>},
    {"late-reduction", set_to<kNever, &M::late_divisor>},
    {"rating-reduction", set_to<0, &M::rating_slope, &M::root_rating_slope>},
    {"node-reductions", set_to<0, &M::cut_node_reduction, &M::raised_alpha_reduction>},
    {"iterative-reduction", set_to<0, &M::unknown_node_reduction>},
    {"relief", set_to<0, &M::threat_relief, &M::sharpening_relief>},
    {"threat-extension",
     set_to<0, &M::threat_extension, &M::defence_extension, &M::sharp_extension>},
    {"narrow-extension", set_to<0, &M::narrow_extension>},
    {"singular-extension", set_to<kNever, &M::singular_depth>},
    {"history", set_to<0, &M::history_weight, &M::counter_weight, &M::follow_up_weight>},
    {"killers", set_to<0, &M::killer_bonus, &M::counter_bonus, &M::follow_up_bonus>},
    {"aspiration", set_to<kNever, &M::aspiration_margin>},
});

const Technique& find_technique(std::string_view name) {
  std::string names;
  for (const Technique& technique : kTechniques) {
    if (technique.name == to_lower(name)) return technique;
    names.append(names.empty() ? "" : ", ").append(technique.name);
  }
  throw InputError(quote(name) + " is none of " + names);
}

}  // namespace

std::vector<std::string> technique_names() {
  std::vector<std::string> names(kTechniques.size());
  std::ranges::transform(kTechniques, names.begin(), &Technique::name);
  return names;
}

Margins margins_without(std::string_view techniques) {
  Margins margins;
  for (const std::string_view name : split(techniques, ',')) {
    find_technique(trim(name)).switch_off(margins);
  }
  return margins;
}

}  // namespace fivefold
