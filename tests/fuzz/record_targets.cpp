// Moves, games and proofs as text.
#include "fuzz/targets.h"
#include "game/notation.h"
#include "proof/checker.h"
#include "records/move_text.h"
#include "records/openings.h"
#include "records/position_reader.h"
#include "records/psq.h"
#include "records/sgf.h"
#include "support/text_file.h"

namespace fivefold {
namespace {

bool reads_openings(const std::string& text, const Game& start) {
  const auto openings = unless_refused([&] { return parse_openings(text, start, "file"); });
  if (!openings) return false;
  for (const Opening& opening : *openings) {
    const std::string both = format_moves(opening) + "\n" + format_offsets(opening, start.board());
    insist(parse_openings(both, start, "file") == std::vector(2, opening),
           "an opening reads back in both notations");
  }
  return true;
}

void check_winning_line(Game game, const std::vector<Cell>& line) {
  const Colour winner = game.to_move();
  game.play_all(line);
  if (game.is_over()) return insist(game.winner() == winner, "a checked line wins");
  for (const Cell cell : game.board().cells_with(Stone::none)) {
    insist(game.judge(cell) == Verdict::forbidden, "a checked line leaves no defence");
  }
}

}  // namespace

bool fuzz_notation(std::string_view bytes) {
  const auto moves = unless_refused([&] { return parse_moves(bytes); });
  if (!moves) return false;
  for (const char* const separator : {"", " "}) {
    insist(parse_moves(format_moves(*moves, separator)) == moves, "moves read back");
  }
  return true;
}

bool fuzz_openings(std::string_view bytes) {
  const std::string text = clean_text(bytes);
  reads_openings(text, Game(Rule::caro, kMaxSide, kMinSide));
  return reads_openings(text, Game(Rule::renju, 15, 15));
}

bool fuzz_psq(std::string_view bytes) {
  const auto record = unless_refused([&] { return parse_psq(clean_text(bytes)); });
  if (!record) return false;
  const GameRecord again = parse_psq(format_psq(*record));
  insist(again.moves == record->moves, "the moves read back");
  insist(again.width == record->width && again.height == record->height, "the size reads back");
  insist(parse_psq(format_psq(again)) == again, "names that were written read back");
  return true;
}

bool fuzz_sgf(std::string_view bytes) {
  auto records = unless_refused([&] { return parse_sgf(clean_text(bytes)); });
  if (!records) return false;
  std::string text;
  for (GameRecord& record : *records) {
    text += format_sgf(record);
    record.rule_words.clear();
    record.warnings.clear();
    if (!record.start.is_blank()) continue;
    insist(parse_psq(format_psq(record)).cells() == record.cells(), "a game converts to psq");
  }
  std::vector<GameRecord> again = parse_sgf(text);
  for (GameRecord& record : again) record.warnings.clear();
  insist(again == records, "the games read back");
  return true;
}

bool fuzz_moves(std::string_view bytes) {
  const auto moves = unless_refused([&] { return parse_move_text(bytes); });
  const auto plain = unless_refused([&] { return parse_moves(bytes); });
  insist(!plain || moves == plain, "plain moves are read as such");
  if (!moves) return false;
  insist(parse_move_text(format_moves(*moves, " ")) == moves, "moves read back");
  return true;
}

bool fuzz_rec(std::string_view bytes) {
  const auto record = unless_refused([&] { return parse_rec(clean_text(bytes)); });
  if (!record) return false;
  insist(parse_psq(format_psq(*record)).moves == record->moves, "the game converts to psq");
  return true;
}

bool fuzz_position(std::string_view bytes) {
  PositionRequest request;
  const auto top = unless_refused([&] { return read_position(std::string(bytes), request); });
  request.rows = RowOrigin::bottom;
  const auto bottom = unless_refused([&] { return read_position(std::string(bytes), request); });
  insist(top.has_value() == bottom.has_value(), "the rows do not decide what is refused");
  if (!top || !bottom) return false;
  insist(top->game.board() == bottom->game.board() ||
             top->notation.names(top->game.moves()) == bottom->notation.names(bottom->game.moves()),
         "a file keeps its picture, and moves their names");
  GameRecord record = top->record;
  record.rule = top->game.rule();
  const Game saved = read_position(format_sgf(record), request).game;
  insist(saved.board() == top->game.board() && saved.to_move() == top->game.to_move(),
         "the position reads back from SGF");
  return true;
}

bool fuzz_proof(std::string_view bytes) {
  constexpr std::uint64_t kMostDefences = 5000;
  const auto proof = unless_refused([&] { return parse_proof(clean_text(bytes)); });
  if (!proof) return false;
  const Proof again = parse_proof(format_proof(*proof));
  insist(again.steps == proof->steps && again.game.board() == proof->game.board() &&
             again.game.rule() == proof->game.rule() && again.game.start() == proof->game.start(),
         "the proof reads back");
  try {
    check_winning_line(proof->game, check_proof(*proof, kMostDefences).line);
    return true;
  } catch (const InvalidProof&) {
    return false;
  }
}

}  // namespace fivefold
