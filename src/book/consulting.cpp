#include "book/consulting.h"

#include <algorithm>

#include "book/lines.h"

namespace fivefold {
namespace {

std::vector<KnownMove> scored_moves(Book& book, const BookPosition& position,
                                    const Limits& limits) {
  std::vector<KnownMove> moves = legal_known_moves(book, position);
  std::erase_if(moves, [&](const KnownMove& move) {
    return !move.result || std::count(limits.barred.begin(), limits.barred.end(), move.cell) > 0;
  });
  return moves;
}

Variation variation_of(Book& book, const BookPosition& position, const KnownMove& move) {
  return {move.result->score, main_line(book, position, move.cell)};
}

}  // namespace

Report search_with_book(Book& book, const Situation& situation, const Limits& limits,
                        const Search& search) {
  const BookPosition position(situation);
  const std::vector<KnownMove> known = scored_moves(book, position, limits);
  Limits unsettled = limits;
  for (const KnownMove& move : known) {
    if (is_loss(move.result->score)) unsettled.barred.push_back(move.cell);
  }
  Report report = search(situation, unsettled);

  std::vector<Variation>& lines = report.best;
  for (const KnownMove& move : known) {
    const auto searched = std::find_if(lines.begin(), lines.end(), [&](const Variation& line) {
      return line.moves[0] == move.cell;
    });
    const bool is_listed = searched != lines.end();
    if (!move.result->may_replace({is_listed ? searched->score : kDraw, report.depth})) continue;
    (is_listed ? *searched : lines.emplace_back()) = variation_of(book, position, move);
  }
  std::stable_sort(lines.begin(), lines.end(),
                   [](const Variation& a, const Variation& b) { return a.score > b.score; });
  lines.resize(std::min<std::size_t>(lines.size(), limits.line_count));
  return report;
}

std::optional<Report> move_from_book(Book& book, const Situation& situation, const Limits& limits,
                                     const Search& search) {
  constexpr Score kTolerance = 30;
  constexpr std::uint64_t kGlanceNodes = 3000;
  const BookPosition position(situation);
  const std::vector<KnownMove> known = scored_moves(book, position, limits);
  if (known.empty()) return std::nullopt;
  const BookResult best = *known[0].result;
  const std::optional<Score> rest = book.find(position.key()).value_or(BookEntry()).rest;
  const bool is_best = is_win(best.score) || (rest && best.score >= *rest - kTolerance);
  if (!is_best || is_loss(best.score)) return std::nullopt;

  Limits glance = limits;
  glance.max_nodes =
      limits.max_nodes == 0 ? kGlanceNodes : std::min(limits.max_nodes, kGlanceNodes);
  Report report = search(situation, glance);
  if (report.best.empty() || !best.may_replace({report.best[0].score, report.depth})) {
    return std::nullopt;
  }
  report.depth = report.deepest_ply = best.depth;
  report.best = {variation_of(book, position, known[0])};
  return report;
}

}  // namespace fivefold
