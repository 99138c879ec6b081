// What the self-contained HTML pages share.
#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "game/cell.h"
#include "support/json.h"

namespace fivefold {

// As BoardView takes them: [[x, y], ...].
Json cells_to_json(std::span<const Cell> cells);

// Hands the page to `write` piece by piece, and calls `fill` with the name of each {{slot}} in its
// turn. What `fill` writes is not searched for slots. {{head}}, which holds {{style}},
// {{move-controls}}, {{chance-chart-style}} and {{chance-chart-script}} are the same in every page
// and are filled here. Before `fill` gets
// {{style}} or {{script}}, the shared style sheets or scripts have been written.
void expand_page(std::string_view page, const std::function<void(std::string_view)>& write,
                 const std::function<void(std::string_view)>& fill);

}  // namespace fivefold
