#include "tools/fivefold/book/command.h"

#include <memory>
#include <ostream>

#include "book/trees.h"
#include "records/game_file.h"
#include "records/renlib.h"
#include "records/sgf.h"
#include "support/text_file.h"
#include "tools/fivefold/match/folder.h"

namespace fivefold {
namespace {

constexpr const char* kImportUsage = R"(Usage: fivefold book import BOOK FILE... [FLAGS]

Adds RenLib libraries, SGF files with their variations, psq files, match folders
and other books to BOOK, which is created if need be. Of a damaged book it adds
all that is left.)";

struct ImportOptions {
  std::optional<Rule> rule;
  std::optional<GameKind> size;
  std::string charset;
  bool json = false;

  // With these where the flags say nothing.
  GameKind kind_or(GameKind kind) const {
    return {rule.value_or(kind.rule), size.value_or(kind).width, size.value_or(kind).height};
  }
};

// Either another book, or trees.
struct Source {
  std::string name;
  std::unique_ptr<Book> book{};
  std::vector<GameTree> trees{};
  bool is_library = false;

  // RenLib files name no rule, and are nearly all of renju.
  GameKind kind() const {
    if (book) return book->kind();
    const GameRecord& first = trees.at(0).header;
    return {first.rule.value_or(is_library ? Rule::renju : Rule::freestyle), first.width,
            first.height};
  }
};

std::vector<GameTree> trees_of_match(const std::filesystem::path& path) {
  const MatchFolder folder(path, read_match_settings(path), MatchFolder::Access::read);
  std::vector<GameTree> trees;
  std::size_t moves = 0;
  folder.for_each_game([&](const GameResult& result) {
    for (std::size_t i = 0; i < result.moves.size(); ++i) count_tree_move(moves, 0);
    trees.push_back(tree_of(record_of(result, folder.settings())));
  });
  if (trees.empty()) throw InputError(to_string(path) + " holds no game");
  return trees;
}

std::vector<GameTree> trees_of_games(std::string bytes) {
  const GameText input = decode_game_text(std::move(bytes));
  std::vector<GameTree> trees;
  if (input.format == GameFormat::sgf) {
    trees = parse_sgf_trees(input.text);
  } else if (input.format == GameFormat::moves) {
    throw InputError("it is not a book, nor a RenLib, SGF, psq or rec file");
  } else {
    trees.push_back(tree_of(parse_games(input).at(0)));
  }
  std::vector<std::string>& warnings = trees.at(0).header.warnings;
  warnings.insert(warnings.begin(), input.warnings.begin(), input.warnings.end());
  return trees;
}

Source read_source(const std::string& name, const std::optional<GameKind>& assumed,
                   const ImportOptions& options) {
  const std::filesystem::path path = to_path(name);
  if (holds_a_book(path)) return {name, std::make_unique<Book>(path, Book::Salvage{assumed})};
  if (std::filesystem::is_directory(path)) return {name, nullptr, trees_of_match(path)};
  std::string bytes = read_file(path, kMaxGameFileBytes);
  Source source = {name};
  source.is_library = is_renlib(bytes) || to_lower(name).ends_with(".lib");
  try {
    if (source.is_library) {
      source.trees.push_back(parse_renlib(bytes, options.charset));
    } else {
      source.trees = trees_of_games(std::move(bytes));
    }
  } catch (const InputError& error) {
    const bool needs_charset = dynamic_cast<const UnknownCharset*>(&error) != nullptr;
    throw InputError(name + ": " + error.what() + (needs_charset ? "; --charset does that" : ""));
  }
  return source;
}

// --rule overrides what a game file says, but not another book.
void require_kind_of(const Source& source, const GameKind& kind, const ImportOptions& options) {
  if (source.book) return source.book->require_kind(kind);
  for (const GameTree& tree : source.trees) {
    const GameRecord& header = tree.header;
    const GameKind own = {options.rule.value_or(header.rule.value_or(kind.rule)), header.width,
                          header.height};
    if (own != kind) {
      throw InputError(source.name + " is of " + own.description() + ", and the book of " +
                       kind.description());
    }
    try {
      Game(kind.rule, kind.width, kind.height, header.start);
    } catch (const InputError& error) {
      throw InputError(source.name + ": " + error.what());
    }
  }
}

void add_source(Book& book, const Source& source, const ImportOptions& options,
                std::vector<std::string>& warnings) {
  const auto warn = [&](const std::vector<std::string>& texts) {
    constexpr std::size_t kMostWarnings = 100;
    for (const std::string& text : texts) {
      const std::string line = text.starts_with(source.name) ? text : source.name + ": " + text;
      const bool is_new = std::find(warnings.begin(), warnings.end(), line) == warnings.end();
      if (is_new && warnings.size() < kMostWarnings) warnings.push_back(line);
    }
  };
  if (source.book) {
    warn(source.book->damage());
    warn(import_book(book, *source.book));
  }
  for (const GameTree& tree : source.trees) {
    const GameRecord& header = tree.header;
    if (!header.rule && !header.rule_words.empty() && !options.rule) {
      warn({"the rule " + quote(header.rule_words) + " is not understood"});
    }
    warn(header.warnings);
    warn(import_tree(book, tree));
  }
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
  flags.add_text("--charset NAME", "of the texts in RenLib files, such as GBK (default UTF-8)",
                 options.charset);
  flags.add_switch("--json", "print one JSON object", options.json);
  Arguments operands = flags.parse(arguments);
  const std::filesystem::path path = take_path(operands, "the book");
  if (operands.empty()) throw InputError("name the files to import");

  // Everything is read and checked before anything is written.
  std::optional<GameKind> known;
  if (holds_a_book(path)) known = Book(path).kind();
  std::optional<GameKind> assumed;
  if (known || options.rule) assumed = options.kind_or(known.value_or(GameKind()));
  std::vector<Source> sources;
  for (const std::string& name : operands) {
    std::error_code ignored;
    if (std::filesystem::equivalent(path, to_path(name), ignored))
      throw InputError(name + " is the book itself");
    sources.push_back(read_source(name, assumed, options));
  }
  const GameKind kind = options.kind_or(known.value_or(sources[0].kind()));
  for (const Source& source : sources) require_kind_of(source, kind, options);

  Book book(path, kind);
  const std::int64_t before = book.size();
  std::vector<std::string> warnings;
  for (const Source& source : sources) add_source(book, source, options, warnings);
  book.save();

  for (const std::string& warning : warnings) console.err << "warning: " << warning << '\n';
  const std::int64_t added = book.size() - before;
  console.out << (options.json
                      ? book_to_json(book)
                            .set("added", added)
                            .set("warnings", Json::array_of(warnings))
                            .dump()
                      : describe_book(book) + ", " + std::to_string(added) + " of them new")
              << '\n';
  return kExitSuccess;
}

}  // namespace fivefold
