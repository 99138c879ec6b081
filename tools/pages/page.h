// What the self-contained HTML pages share.
#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "game/cell.h"
#include "support/json.h"

namespace fivefold {

// board.js, which defines the class BoardView, and its style sheet.
std::string_view board_script();
std::string_view board_style();

// dom.js, with helpers for building HTML, and the colours, tables and controls of every page.
std::string_view dom_script();
std::string_view theme_style();

// As BoardView takes them: [[x, y], ...].
Json cells_to_json(std::span<const Cell> cells);

// Hands the page to `write` piece by piece, and calls `fill` with the name of each {{slot}} in its
// turn. What `fill` writes is not searched for slots. {{head}}, which holds {{style}}, and
// {{move-controls}} are the same in every page and are filled here.
void expand_page(std::string_view page, const std::function<void(std::string_view)>& write,
                 const std::function<void(std::string_view)>& fill);

}  // namespace fivefold
