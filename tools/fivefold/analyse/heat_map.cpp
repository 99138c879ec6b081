#include "tools/fivefold/analyse/heat_map.h"

#include <algorithm>

#include "game/notation.h"

namespace fivefold {

CellLabels heat_labels(const std::vector<RatedMove>& cells) {
  CellLabels labels;
  for (const RatedMove move : cells) {
    const int behind = (cells[0].rating() - move.rating()) / kRatingPerLogit;
    const int heat = std::max(CellLabel::kHottest - behind, 0);
    labels[cell_of(move.cell())] = {static_cast<char>('0' + heat), heat};
  }
  return labels;
}

Json heat_to_json(const std::vector<RatedMove>& cells, Notation notation) {
  Json json = Json::array();
  for (const RatedMove move : cells) {
    json.push(Json::object()
                  .set("cell", notation.name(cell_of(move.cell())))
                  .set("line_score", move.rating()));
  }
  return json;
}

}  // namespace fivefold
