#include "tools/pages/page.h"

#include "embedded/board_css.h"
#include "embedded/board_js.h"
#include "embedded/dom_js.h"
#include "embedded/head_html.h"
#include "embedded/move_controls_html.h"
#include "embedded/theme_css.h"

namespace fivefold {

std::string_view board_script() {
  return embedded::board_js();
}

std::string_view board_style() {
  return embedded::board_css();
}

std::string_view dom_script() {
  return embedded::dom_js();
}

std::string_view theme_style() {
  return embedded::theme_css();
}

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
    } else {
      fill(slot);
    }
    page.remove_prefix(close + 2);
  }
  write(page);
}

}  // namespace fivefold
