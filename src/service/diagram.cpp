#include "service/diagram.h"

#include <array>

#include "records/svg.h"
#include "service/description.h"
#include "service/position.h"
#include "support/text.h"
#include "support/utf8.h"

namespace fivefold {
namespace {

MarkShape parse_mark_shape(const std::string& text) {
  // Indexed by MarkShape.
  constexpr auto kNames =
      std::to_array<std::string_view>({"triangle", "square", "circle", "cross"});
  for (std::size_t i = 0; i < kNames.size(); ++i) {
    if (kNames[i] == text) return static_cast<MarkShape>(i);
  }
  throw InputError("expected triangle, square, circle or cross, not " + quote(text));
}

Cell cell_of_sign(const Json& sign, const LoadedGame& loaded) {
  const std::vector<Cell> cells = loaded.notation.locate(named_cells(sign, "cell"));
  if (cells.size() != 1 || cells[0] == kPass) throw KeyError("cell", "expected one cell");
  if (loaded.game.board().contains(cells[0])) return cells[0];
  throw KeyError("cell", why_not_playable(loaded.game, cells[0], loaded.notation));
}

std::string label_text(const std::string& text) {
  if (letter_count(text) <= kMaxFigureLabelLetters) return text;
  throw InputError(quote(text) + " has more than " + std::to_string(kMaxFigureLabelLetters) +
                   " letters");
}

template <class Add>
void for_each_sign(const Json& request, std::string_view key, const Add& add) {
  const Json* const signs = given(request, key);
  if (signs == nullptr) return;
  about_key(key, [&] {
    for (const Json& sign : signs->items()) add(sign);
  });
}

}  // namespace

Json call_diagram(const Job& job) {
  const Json& request = job.request;
  const LoadedGame loaded = position_of(request);
  const std::vector<Cell> line = loaded.notation.locate(named_cells(request, "line"));
  about_key("line", [&] { Game(loaded.game).replay(line, loaded.notation); });
  Figure figure(loaded.game, loaded.notation);
  const std::int64_t from = integer_or(request, "from", line.empty() ? 1 : 0, 0, INT32_MAX);
  if (from != 0) figure.number_moves(loaded.game, from - 1);
  figure.add_line(line);
  for_each_sign(request, "labels", [&](const Json& label) {
    figure.labels.push_back({cell_of_sign(label, loaded), parsed(label, "text", label_text)});
  });
  for_each_sign(request, "marks", [&](const Json& mark) {
    figure.marks.push_back({cell_of_sign(mark, loaded), parsed(mark, "shape", parse_mark_shape)});
  });
  figure.caption = text_or(request, "caption");
  about_key("caption", [&] { require_size(figure.caption, kMaxCaptionBytes, "a caption"); });
  return format_svg(figure);
}

}  // namespace fivefold
