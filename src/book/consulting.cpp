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

std::optional<Score> listed_score(const Report& report, Cell move) {
  for (const Variation& line : report.best) {
    if (line.moves[0] == move) return line.score;
  }
  return std::nullopt;
}

// Whether the book's result for the move counts in place of the search's.
bool book_knows_better(const KnownMove& move, const Report& report, const Situation& situation) {
  if (const std::optional<Score> score = listed_score(report, move.cell)) {
    return move.result->may_replace({*score, report.depth});
  }
  if (is_forced(move.result->score) || report.best.empty()) return true;
  const bool is_forced_reply =
      report.depth == 0 && !situation.board.cells_with(stone_of(other(situation.to_move))).empty();
  const bool the_rest_lose = is_forced_reply || is_loss(report.best.back().score);
  return !the_rest_lose && move.result->depth >= report.depth;
}

Limits with_half_the_time(Limits limits) {
  if (limits.time) limits.time = {limits.time->usual / 2, limits.time->maximum / 2};
  return limits;
}

void put_in(Report& report, const Variation& line) {
  std::erase_if(report.best, [&](const Variation& old) { return old.moves[0] == line.moves[0]; });
  const auto worse = std::find_if(report.best.begin(), report.best.end(),
                                  [&](const Variation& other) { return other.score < line.score; });
  report.best.insert(worse, line);
}

}  // namespace

Report search_with_book(Book& book, const Situation& situation, const Limits& limits,
                        const Search& search) {
  const BookPosition position(situation);
  std::vector<KnownMove> known = scored_moves(book, position, limits);
  Limits unsettled = limits;
  for (const KnownMove& move : known) {
    if (is_loss(move.result->score)) unsettled.barred.push_back(move.cell);
  }
  const bool may_search_twice = unsettled.barred.size() < limits.barred.size() + known.size();
  Report report = search(situation, may_search_twice ? with_half_the_time(unsettled) : unsettled);
  std::erase_if(known,
                [&](const KnownMove& move) { return !book_knows_better(move, report, situation); });

  // A move that the book marks down may now be worse than one that the search has not listed.
  const bool is_marked_down = std::any_of(known.begin(), known.end(), [&](const KnownMove& move) {
    return move.result->score < listed_score(report, move.cell).value_or(-kInfinite);
  });
  if (may_search_twice && is_marked_down && report.depth > 0) {
    for (const KnownMove& move : known) unsettled.barred.push_back(move.cell);
    Report others = search(situation, unsettled);
    const bool was_cut_short = 2 * others.depth < report.depth;
    if (!was_cut_short) report = std::move(others);
  }

  for (const KnownMove& move : known) put_in(report, variation_of(book, position, move));
  report.best.resize(std::min<std::size_t>(report.best.size(), limits.line_count));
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
  if (report.best.empty() || !best.may_replace({report.best[0].score, report.depth}) ||
      !book_knows_better(known[0], report, situation)) {
    return std::nullopt;
  }
  report.depth = report.deepest_ply = best.depth;
  report.best = {variation_of(book, position, known[0])};
  return report;
}

}  // namespace fivefold
