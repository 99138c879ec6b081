#include "tools/fivefold/book/command.h"

#include <ostream>

#include "book/lines.h"
#include "service/description.h"
#include "service/score_text.h"
#include "support/utf8.h"
#include "tools/fivefold/terminal/drawing.h"

namespace fivefold {
namespace {

constexpr const char* kShowUsage = R"(Usage: fivefold book show BOOK [POSITION] [FLAGS]

Shows the moves that the book knows in a position, the best first, with how
often each was played in the imported games and how those ended.
)";

// A comment may hold escapes that a terminal would obey.
std::string indented_comment(const std::string& comment, std::size_t indent) {
  if (comment.empty()) return "";
  std::string text;
  for (const std::string_view line : split(comment, '\n')) {
    text += std::string(line.empty() ? 0 : indent, ' ') + plain_line(line, kMaxCommentBytes) + "\n";
  }
  return text;
}

std::string result_columns(const std::optional<BookResult>& result) {
  if (!result) return padded("", 20);
  return padded(format_score(result->score), 7) + padded(format_chance(result->score), 6) +
         padded(std::to_string(result->depth), 7);
}

std::string tally_columns(const Tally& tally) {
  std::string text;
  for (const std::uint32_t count : {tally.games, tally.black_wins, tally.draws, tally.white_wins}) {
    text += padded(tally.games == 0 ? "" : std::to_string(count), 7);
  }
  return text;
}

std::string describe_tally(const Tally& tally, std::int64_t all_games) {
  return "Reached in " + std::to_string(tally.games) + " of " + counted(all_games, "game") +
         ": Black won " + std::to_string(tally.black_wins) + ", White " +
         std::to_string(tally.white_wins) + ", and " + std::to_string(tally.draws) + " drawn\n";
}

class BookPage {
 public:
  BookPage(Book& book, const LoadedGame& loaded, bool distinct)
      : book_(book),
        loaded_(loaded),
        position_(situation_of(loaded.game)),
        entry_(entry_of(book, position_)),
        moves_(known_moves(book, position_)) {
    if (distinct) drop_twins(position_, moves_);
  }

  Json to_json() const { return book_page_to_json(book_, loaded_, moves_); }

  std::string to_text(bool coloured) const {
    CellLabels labels;
    for (const KnownMove& move : moves_) {
      labels[move.cell] = {!move.label.empty() && is_mark(move.label[0]) ? move.label[0] : '+', 3};
    }
    std::string text = draw_board(loaded_.game, coloured, loaded_.notation, labels) +
                       describe_position(loaded_.game) + "\n" + describe_book(book_) + "\n";
    if (entry_ && entry_->result) {
      text += "Score " + format_score(entry_->result->score) + " at depth " +
              std::to_string(entry_->result->depth) + "\n";
    }
    if (entry_ && has_games()) text += describe_tally(entry_->games(), book_.games());
    if (entry_) text += indented_comment(entry_->comment, 0);
    if (moves_.empty())
      return text + (entry_ ? "No move is known here.\n" : "This position is not in the book.\n");
    text += std::string(" move  score   win  depth") +
            (has_games() ? "  games  Black  drawn  White" : "") + "  label  line\n";
    for (const KnownMove& move : moves_) text += row_of(move);
    return text;
  }

 private:
  bool has_games() const { return book_.games() != 0; }

  std::string row_of(const KnownMove& move) const {
    const std::string label =
        plain_line(move.label, kMaxLabelBytes) + (move.mark == 0 ? "" : std::string(1, move.mark));
    return padded(loaded_.notation.name(move.cell), 5) + result_columns(move.result) +
           (has_games() ? tally_columns(move.played) : "") + padded(" " + label, 7) + "  " +
           loaded_.notation.names(main_line(book_, position_, move.cell), " ") + "\n" +
           indented_comment(move.comment, 7);
  }

  Book& book_;
  const LoadedGame& loaded_;
  BookPosition position_;
  std::optional<BookEntry> entry_;
  std::vector<KnownMove> moves_;
};

}  // namespace

int run_book_show(const Arguments& arguments, Console& console) {
  GameInput input;
  bool distinct = false;
  bool json = false;
  Flags flags(std::string(kShowUsage) + kPositionHelp);
  input.add_flags(flags);
  flags.add_switch("--distinct", "list mirror twins once", distinct);
  flags.add_switch("--json", "print one JSON object", json);
  Arguments operands = flags.parse(arguments);
  Book book(take_path(operands, "the book"), Book::Skim());
  const LoadedGame loaded = load_for_book(book, input, operands, console);
  const BookPage page(book, loaded, distinct);
  console.out << (json ? page.to_json().dump() + "\n" : page.to_text(wants_colour(console)));
  return kExitSuccess;
}

}  // namespace fivefold
