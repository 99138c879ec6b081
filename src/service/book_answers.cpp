#include "service/book_answers.h"

#include "service/description.h"
#include "service/explore.h"
#include "service/score_text.h"

namespace fivefold {
namespace {

Json& add_remarks(Json& json, const std::optional<BookResult>& result, char mark,
                  const std::string& comment) {
  if (result) {
    add_score(json, result->score).set("depth", result->depth);
  } else {
    for (const char* const key : {"score", "forced_in", "win_chance", "depth"}) json.set(key, {});
  }
  return json.set("mark", mark == 0 ? "" : std::string(1, mark)).set("comment", comment);
}

Json kind_to_json(const GameKind& kind) {
  return Json::object()
      .set("format", 1)
      .set("rule", rule_name(kind.rule))
      .set("width", kind.width)
      .set("height", kind.height);
}

Json book_to_json(const Book& book) {
  return kind_to_json(book.kind()).set("positions", book.size()).set("total_games", book.games());
}

}  // namespace

Json book_page_to_json(Book& book, const LoadedGame& loaded, const std::vector<KnownMove>& moves) {
  const BookPosition position(situation_of(loaded.game));
  Json lines = Json::array();
  for (const KnownMove& move : moves) {
    Json line =
        Json::object().set("move", loaded.notation.name(move.cell)).set("label", move.label);
    add_remarks(line, move.result, move.mark, move.comment);
    line.set("line", moves_to_json(main_line(book, position, move.cell), loaded.notation));
    lines.push(add_tally(line, move.played));
  }
  const std::optional<BookEntry> known = entry_of(book, position);
  const BookEntry entry = known.value_or(BookEntry());
  Json json = game_to_json(loaded);
  json.set("to_move", colour_name(loaded.game.to_move())).set("positions", book.size());
  json.set("total_games", book.games()).set("known", known.has_value());
  Json reached = Json::object();
  json.set("reached", add_tally(reached, entry.games()));
  return add_remarks(json, entry.result, entry.mark, entry.comment).set("lines", std::move(lines));
}

Json import_to_json(const Book& book, const Imported& news,
                    const std::vector<std::string>& warnings) {
  return book_to_json(book)
      .set("added", news.positions)
      .set("added_games", news.games)
      .set("repeated_games", news.repeated_games)
      .set("warnings", Json::array_of(warnings));
}

Json export_to_json(const Book& book, const std::vector<std::string>& warnings) {
  return book_to_json(book).set("warnings", Json::array_of(warnings));
}

Json growth_to_json(const Book& book, const Growth& growth) {
  return book_to_json(book).set("searches", growth.searches).set("complete", growth.is_complete);
}

Json opening_to_json(const std::string& moves, const std::string& name) {
  return Json::object().set("moves", moves).set("name", name.empty() ? Json() : name);
}

Json openings_to_json(const GameKind& kind, Json openings) {
  return kind_to_json(kind).set("openings", std::move(openings));
}

}  // namespace fivefold
