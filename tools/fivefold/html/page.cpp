#include "tools/fivefold/html/page.h"

#include "embedded/board_css.h"
#include "embedded/board_js.h"
#include "embedded/chance_chart_css.h"
#include "embedded/chance_chart_js.h"
#include "embedded/controls_js.h"
#include "embedded/dom_js.h"
#include "embedded/head_html.h"
#include "embedded/move_controls_html.h"
#include "embedded/notation_js.h"
#include "embedded/paged_table_js.h"
#include "embedded/theme_css.h"

namespace fivefold {

Json cells_to_json(std::span<const Cell> cells) {
  Json json = Json::array();
  for (const Cell cell : cells) json.push(Json::array_of(std::array{cell.x, cell.y}));
  return json;
}

void expand_page(std::string_view page, const std::function<void(std::string_view)>& write,
                 const std::function<void(std::string_view)>& fill) {
  for (;;) {
    const std::size_t open = page.find("{{");
    const std::size_t close = page.find("}}", open);
    if (close == std::string_view::npos) break;
    write(page.substr(0, open));
    const std::string_view slot = page.substr(open + 2, close - open - 2);
    if (slot == "head") {
      expand_page(embedded::head_html(), write, fill);
    } else if (slot == "move-controls") {
      write(embedded::move_controls_html());
    } else if (slot == "chance-chart-style") {
      write(embedded::chance_chart_css());
    } else if (slot == "chance-chart-script") {
      write(embedded::chance_chart_js());
    } else if (slot == "style") {
      write(embedded::theme_css());
      write(embedded::board_css());
      fill(slot);
    } else if (slot == "script") {
      write("\"use strict\";\n");
      for (const auto script : {embedded::dom_js, embedded::notation_js, embedded::board_js,
                                embedded::controls_js, embedded::paged_table_js}) {
        write(script());
      }
      fill(slot);
    } else {
      fill(slot);
    }
    page.remove_prefix(close + 2);
  }
  write(page);
}

}  // namespace fivefold
