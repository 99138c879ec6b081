#include "tools/fivefold/book/command.h"

#include <memory>
#include <ostream>

#include "book/trees.h"
#include "records/game_file.h"
#include "records/line.h"
#include "records/properties.h"
#include "support/text_file.h"
#include "tools/fivefold/match/folder.h"

namespace fivefold {
namespace {

constexpr const char* kImportUsage = R"(Usage: fivefold book import BOOK FILE... [FLAGS]

Adds game files with their variations, RenLib libraries, folders of them, match
folders and other books to BOOK, which is created if need be. Of a damaged book
it adds all that is left. Each game is counted, but only once.)";

struct ImportOptions : ReadOptions {
  bool json = false;

  // With these where the flags say nothing.
  GameKind kind_or(GameKind kind) const {
    return {rule.value_or(kind.rule), size.value_or(kind).width, size.value_or(kind).height};
  }
};

// Another book, a match or a game file. Games are read once to be checked and once to be added, so
// that no more than one is in memory.
struct Source {
  std::string name;
  std::unique_ptr<Book> book{};
  std::optional<std::string> piped{};  // the bytes of what can be read only once
};

void add_sources(std::vector<Source>& sources, const std::string& name,
                 const std::optional<GameKind>& assumed) {
  const std::filesystem::path path = to_path(name);
  std::error_code ignored;
  const bool is_folder = std::filesystem::is_directory(path, ignored);
  if (is_folder && !holds_a_match(path)) {
    for (const auto& file : game_files_in(path)) sources.push_back({to_string(file)});
  } else if (!is_folder && !std::filesystem::is_regular_file(path, ignored)) {
    sources.push_back({name, nullptr, read_file(path, kMaxGameFileBytes)});
  } else if (!is_folder && holds_a_book(path)) {
    sources.push_back({name, std::make_unique<Book>(path, Book::Salvage{assumed})});
  } else {
    sources.push_back({name});
  }
}

// Without the engines' messages, which are no comments for a book.
void for_each_game_of_match(const std::filesystem::path& path, const GameVisitor& visit) {
  const MatchFolder folder(path, read_match_settings(path), MatchFolder::Access::read);
  bool has_game = false;
  folder.for_each_game([&](const GameResult& result) {
    GameTree tree = record_of(result, folder.settings());
    for (NodeId node = kRoot; node < tree.node_count(); ++node) tree.erase(node, "C");
    visit({std::move(tree)});
    has_game = true;
  });
  if (!has_game) throw InputError(to_string(path) + " holds no game");
}

void for_each_game_of(const Source& source, ReadOptions options, const GameVisitor& visit) {
  const std::filesystem::path path = to_path(source.name);
  if (holds_a_match(path)) return for_each_game_of_match(path, visit);
  options.name = source.name;
  try {
    source.piped ? for_each_game(*source.piped, options, visit)
                 : for_each_game(path, options, visit);
  } catch (const InputError& error) {
    throw InputError(source.name + ": " + error.what());
  }
}

// Without a `kind` so far, the first game gives it. --rule overrides what a game file says, but not
// another book.
void check_source(const Source& source, std::optional<GameKind>& kind,
                  const ImportOptions& options) {
  if (source.book) {
    if (!kind) kind = options.kind_or(source.book->kind());
    return source.book->require_kind(*kind);
  }
  for_each_game_of(source, options, [&](ReadGame&& game) {
    // All lines of a list of openings would be taken for one game.
    if (game.format == GameFormat::moves && !game.likely_rule) {
      throw InputError("it is not a book, nor a game file; 'fivefold convert' makes one of moves");
    }
    require_whole_text(game, options);
    const GameTree& tree = game.tree;
    const Rule usual = kind ? kind->rule : game.likely_rule.value_or(Rule::freestyle);
    const GameKind own = {options.rule.value_or(named_rule(tree).rule.value_or(usual)),
                          tree.width(), tree.height()};
    if (!kind) kind = options.kind_or(own);
    if (own != kind) {
      throw InputError("it is of " + own.description() + ", and the book of " +
                       kind->description());
    }
    Game(own.rule, own.width, own.height, start_of(tree));  // throws if it cannot be set up
  });
}

void add_source(GameImport& import, Rule rule, const Source& source, const ImportOptions& options,
                Warnings& warnings) {
  const auto warn = [&](const Warnings& texts) { add_file_warnings(warnings, source.name, texts); };
  if (source.book) {
    warn(source.book->damage());
    return warn(import.add(*source.book));
  }
  for_each_game_of(source, options, [&](ReadGame&& game) {
    if (!options.rule && !named_rule(game.tree).rule) {
      warn({assumed_rule_warning(game.tree, rule, options)});
    }
    warn(game.warnings);
    warn(import.add(std::move(game)));
  });
}

std::string describe_import(const Book& book, const Imported& news) {
  std::string text = describe_book(book) + ", " + std::to_string(news.positions) + " of them new";
  if (book.games() == 0) return text;
  text += "; " + counted(book.games(), "game") + ", " + std::to_string(news.games) + " of them new";
  if (news.repeated_games == 0) return text;
  return text + "; " + counted(news.repeated_games, "game") + " not counted again";
}

}  // namespace

int run_book_import(const Arguments& arguments, Console& console) {
  ImportOptions options;
  Flags flags(kImportUsage);
  flags.add(
      "--rule NAME",
      std::string(kRuleHelp) + " (default: the book's, else the first file's; renju for RenLib)",
      [&](const std::string& text) { options.rule = parse_rule(text); });
  flags.add("--size N", std::string(kSizeHelp) + " (default: the book's, else the first file's)",
            [&](const std::string& text) { options.size.emplace().set_size(text); });
  flags.add_text("--charset NAME", kCharsetHelp, options.charset);
  flags.add_switch("--json", "print one JSON object", options.json);
  Arguments operands = flags.parse(arguments);
  const std::filesystem::path path = take_path(operands, "the book");
  if (operands.empty()) throw InputError("name the files to import");

  // Everything is read and checked before anything is written.
  std::optional<GameKind> known;
  if (holds_a_book(path)) known = Book(path, Book::Skim()).kind();
  std::optional<GameKind> assumed;
  if (known || options.rule) assumed = options.kind_or(known.value_or(GameKind()));
  std::vector<Source> sources;
  for (const std::string& name : operands) {
    std::error_code ignored;
    if (std::filesystem::equivalent(path, to_path(name), ignored))
      throw InputError(name + " is the book itself");
    add_sources(sources, name, assumed);
  }
  std::optional<GameKind> kind = known ? assumed : std::nullopt;
  for (const Source& source : sources) check_source(source, kind, options);

  Book book(path, kind.value());
  const std::int64_t before = book.size();
  const std::int64_t games_before = book.games();
  Warnings warnings;
  GameImport import(book);
  for (const Source& source : sources) {
    add_source(import, book.kind().rule, source, options, warnings);
  }
  import.finish();
  book.save();

  print_warnings(console, warnings);
  const Imported news = {book.size() - before, book.games() - games_before, import.repeated()};
  console.out << (options.json ? import_to_json(book, news, warnings).dump()
                               : describe_import(book, news))
              << '\n';
  return kExitSuccess;
}

}  // namespace fivefold
