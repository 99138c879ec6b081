#include "protocol/yixin_database.h"

#include <algorithm>
#include <array>
#include <utility>

#include "book/lines.h"
#include "book/trees.h"
#include "records/game_file.h"
#include "records/renlib.h"
#include "support/input_error.h"
#include "support/text.h"
#include "support/text_file.h"

namespace fivefold {
namespace {

constexpr auto kQueries = std::to_array<std::string_view>(
    {"yxquerydatabaseall", "yxquerydatabaseallt", "yxquerydatabaseone", "yxquerydatabasetext"});
constexpr auto kEdits = std::to_array<std::string_view>(
    {"yxedittvddatabase", "yxedittextdatabase", "yxeditlabeldatabase", "yxdeletedatabaseone",
     "yxdeletedatabaseall"});
constexpr auto kFileCommands =
    std::to_array<std::string_view>({"yxsetdatabase", "yxsavedatabase", "yxdbmerge", "yxlibtodb"});
constexpr auto kUnserved = std::to_array<std::string_view>(
    {"yxsetbestmovedatabase", "yxclearbestmovedatabase", "yxdbsplit", "yxdbcheck", "yxdbfix",
     "yxdbtopos", "yxdbtotxt", "yxdbtotxtall", "yxtxttodb"});

bool is_listed(std::span<const std::string_view> words, std::string_view word) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

// No MESSAGE for people may start with "database": the GUI would parse it as a cell, and crash.
ReplyLines or_complaint(const std::function<ReplyLines()>& work) {
  try {
    return work();
  } catch (const std::runtime_error& error) {
    return {message_line(std::string("Book: ") + error.what())};
  }
}

BookPosition empty_position_for(const Situation& situation) {
  return BookPosition({Board(situation.board.width(), situation.board.height()),
                       situation.rule,
                       Colour::black,
                       {}});
}

// A manager may have set up the stones in another order than they could be played in.
bool was_played_in_turn(const Situation& situation) {
  for (std::size_t i = 0; i < situation.moves.size(); ++i) {
    if (!situation.board.holds(situation.moves[i], stone_of(kColours[i % 2]))) return false;
  }
  return std::ssize(situation.moves) == situation.stone_count();
}

}  // namespace

bool YixinDatabase::has_command(std::string_view word) {
  return is_listed(kQueries, word) || is_listed(kEdits, word) || is_listed(kFileCommands, word) ||
         is_listed(kUnserved, word);
}

void YixinDatabase::take_info(std::string_view key, std::string_view value) {
  if (key == "usedatabase") is_on_ = value != "0";
  if (key == "database_readonly") is_read_only_ = value != "0";
}

bool YixinDatabase::reads_moves_after(std::string_view word) const {
  return has_book() && (is_listed(kQueries, word) || is_listed(kEdits, word));
}

ReplyLines YixinDatabase::answer(const Phrase& command) {
  const std::string& word = command.word;
  // The GUI sends these by itself after every move, and the whole comment with every keystroke.
  if (word.starts_with("yxquerydatabaseall")) return {};
  if (word == "yxedittextdatabase" && std::exchange(has_had_comment_, true)) return {};
  return or_complaint([&]() -> ReplyLines {
    if (word == "yxsetdatabase") return {message_line(open(to_path(command.rest)))};
    if (!has_book()) return {"MESSAGE Fivefold has no database: nothing was read or stored"};
    if (is_listed(kUnserved, word))
      throw InputError(word + " is not supported; see 'fivefold book'");
    if (word != "yxsavedatabase") return {message_line(merge(to_path(command.rest)))};
    if (engine_.options().book) engine_.options().book->save();
    return {"MESSAGE Book: saved"};
  });
}

ReplyLines YixinDatabase::answer(const Phrase& command, const Situation& situation) {
  return or_complaint([&] {
    return is_listed(kQueries, command.word) ? query(command.word, situation)
                                             : edit(command, situation);
  });
}

ReplyLines YixinDatabase::note_search(const Situation& situation, const Report& report,
                                      bool is_analysis) {
  const Options& options = engine_.options();
  const bool is_for_this_game =
      options.book ? engine_.book_for(situation.board) != nullptr : has_book();
  const bool is_full =
      options.player == PlayerKind::search && report.depth > 0 && engine_.barred().empty() &&
      ((options.strength == kFullStrength && options.contempt == 0) || is_analysis);
  if (!is_on_ || is_read_only_ || !is_for_this_game || !is_full) return {};
  if (has_five(situation.board, situation.rule)) return {};
  return or_complaint([&] {
    Book& book = book_to_write(situation.board);
    add_search(book, enter(situation), report);
    return ReplyLines();
  });
}

void YixinDatabase::set_book(std::shared_ptr<Book> book) {
  Options options = engine_.options();
  options.book = std::move(book);
  engine_.set_options(options);
  new_path_.clear();
}

Book& YixinDatabase::book_to_write(const Board& board) {
  if (is_read_only_) throw InputError("it is read-only");
  const GameKind kind = kind_of(engine_.options().rule, board);
  if (!engine_.options().book) set_book(std::make_shared<Book>(new_path_, kind));
  Book& book = *engine_.options().book;
  book.require_kind(kind);
  return book;
}

// With the line that leads to it, or an export would not find it.
BookPosition YixinDatabase::enter(const Situation& situation) {
  if (was_played_in_turn(situation)) {
    add_line(book_to_write(situation.board), empty_position_for(situation), situation.moves);
  }
  return BookPosition(situation);
}

std::string YixinDatabase::open(const std::filesystem::path& path) {
  set_book(nullptr);
  if (path.empty()) return "Book: closed";
  if (!std::filesystem::exists(path)) {
    new_path_ = path;
    return "Book: " + to_string(path) + " is new, and is created with the first change";
  }
  set_book(std::make_shared<Book>(path));
  const Book& book = *engine_.options().book;
  return "Book: " + book.name() + " has " + std::to_string(book.size()) + " positions of " +
         book.kind().description();
}

std::string YixinDatabase::merge(const std::filesystem::path& path) {
  const Board& board = engine_.position().board();
  std::vector<std::string> warnings;
  if (holds_a_book(path)) {
    Book source(path);
    GameImport import(book_to_write(board));
    warnings = import.add(source);
    import.finish();
  } else {
    const std::string bytes = read_file(path, kMaxGameFileBytes);
    if (!is_renlib(bytes)) throw InputError("it is not a RenLib library");
    const std::string charset = engine_.options().library_charset;
    warnings =
        import_library(book_to_write(board), bytes, charset, "library_charset in fivefold.ini");
  }
  Book& book = book_to_write(board);
  book.save();
  std::string text = "Book: it has " + std::to_string(book.size()) + " positions now";
  for (const std::string& warning : warnings) text += "; " + warning;
  return text;
}

ReplyLines YixinDatabase::query(const std::string& word, const Situation& situation) {
  Book* const book = engine_.book_for(situation.board);
  const BookPosition position(situation);
  const std::optional<BookEntry> entry = book != nullptr ? entry_of(*book, position) : std::nullopt;
  if (word == "yxquerydatabaseone") return entry_lines(entry);
  if (word == "yxquerydatabasetext") return comment_lines(entry);

  ReplyLines lines = book != nullptr ? children_lines(*book, position) : ReplyLines();
  lines.insert(lines.begin(), "MESSAGE DATABASE REFRESH");
  lines.emplace_back("MESSAGE DATABASE DONE");
  if (word == "yxquerydatabaseallt") {
    for (std::string& line : comment_lines(entry)) lines.push_back(std::move(line));
  }
  return lines;
}

ReplyLines YixinDatabase::edit(const Phrase& command, const Situation& situation) {
  Book& book = book_to_write(situation.board);
  const BookPosition position(situation);
  if (command.word == "yxedittvddatabase") {
    book.update(enter(situation).key(),
                [&](BookEntry& entry) { edit_values(entry, command.rest); });
    return entry_lines(book.find(position.key()));
  }
  if (command.word == "yxedittextdatabase") {
    const std::string comment = comment_in(command.rest);
    if (comment == book.find(position.key()).value_or(BookEntry()).comment) return {};
    book.update(enter(situation).key(), [&](BookEntry& entry) { entry.comment = comment; });
  } else if (command.word == "yxeditlabeldatabase") {
    edit_label(book, enter(situation), command.rest);
  } else if (command.word == "yxdeletedatabaseall") {
    erase_lines(book, position, command.rest);
  } else {
    book.erase(position.key());
  }
  return {};
}

}  // namespace fivefold
