#include "records/game_file.h"

#include <algorithm>
#include <fstream>
#include <utility>

#include "records/contest.h"
#include "records/drawn_board.h"
#include "records/line.h"
#include "records/link.h"
#include "records/move_text.h"
#include "records/psq.h"
#include "records/renlib.h"
#include "records/rif.h"
#include "records/sgf.h"
#include "records/sgf_charset.h"
#include "records/yixin_files.h"
#include "support/charset.h"
#include "support/text.h"
#include "support/text_file.h"
#include "support/utf8.h"

namespace fivefold {
namespace {

constexpr std::size_t kFileStartBytes = 4096;  // enough to tell a database or a picture

// Counts the games, and words the warning on their character set.
GameVisitor counting_visitor(const ReadOptions& options, const GameVisitor& visit) {
  return [&, games = std::size_t{0}](ReadGame&& game) mutable {
    if (++games > kMaxFileGames) {
      throw InputError("more than " + std::to_string(kMaxFileGames) + " games");
    }
    warn_of_charset(game, options.charset_option);
    visit(std::move(game));
  };
}

// Pictures, archives and programs have control characters that no text has.
bool is_no_text(std::string_view text) {
  const std::string_view start = text.substr(0, kFileStartBytes);
  const auto is_binary = [](char c) { return static_cast<unsigned char>(c) < '\b'; };
  return start.starts_with("%PDF") || start.starts_with('<') || start.starts_with("{\\rtf") ||
         std::any_of(start.begin(), start.end(), is_binary);
}

[[noreturn]] void refuse_other_file() {
  throw InputError(
      "it is no game; Fivefold reads SGF, psq, rec, RenLib, rif, sav and pos files, the Chinese "
      "contest's records, moves, links and boards drawn in text");
}

ReadGame read_rec(std::string_view text, const ReadOptions& options) {
  ReadGame game = {parse_rec(text), GameFormat::rec};
  GameTree& tree = game.tree;
  if (options.size) {
    tree.set_size(options.size->width, options.size->height);
    check_cells(tree, {}, main_line(tree).moves);
  } else {
    game.warnings.push_back("a .rec file holds no size; it is read as " +
                            std::to_string(tree.width()) + "x" + std::to_string(tree.height()));
  }
  return game;
}

// Every format of text but SGF and XML, which may declare a character set of their own.
void read_plain_text(std::string_view text, const ReadOptions& options, const GameVisitor& visit) {
  if (is_psq(text)) return visit({parse_psq(text), GameFormat::psq});
  if (is_sav(text)) return visit({parse_sav(text), GameFormat::sav});
  if (is_contest_record(text)) return read_contest_records(text, visit);
  if (is_rec(text)) return visit(read_rec(text, options));
  if (is_no_text(text)) refuse_other_file();
  require_size(text, kMaxMoveTextBytes, "a list of moves");
  if (auto tree = parse_position_link(text)) return visit({std::move(*tree), GameFormat::link});
  std::vector<ReadGame> boards = parse_drawn_boards(text);
  if (boards.empty()) visit(read_move_text(text, options));
  for (ReadGame& board : boards) visit(std::move(board));
}

void read_text(std::string bytes, const ReadOptions& options, const GameVisitor& visit) {
  // An editor that saves a file as Unicode leaves the old declaration in it.
  const bool is_unicode = is_marked_as_unicode(bytes);
  std::string text = cleaned_text(std::move(bytes));
  if (!options.name.empty() && trim(text).empty()) throw InputError("it is empty");
  if (is_rif(text)) {
    XmlScanner xml(std::move(text), nullptr, options.charset, is_unicode);
    return read_rif(xml, visit);
  }
  const bool is_in_sgf =
      !is_psq(text) && (trim(text).starts_with('(') || !is_no_text(text)) && is_sgf(text);
  Warnings warnings;
  std::string charset = is_in_sgf && !is_unicode ? declared_charset(text, warnings) : "";
  if (charset.empty() && !is_unicode && !is_utf8(text)) charset = options.charset;
  if (!charset.empty()) {
    text = to_utf8(text, charset);
    if (text.find(kReplacementCharacter) != std::string::npos) {
      warnings.push_back("some bytes are not in the character set " + quote(charset));
    }
  }
  const bool needs_charset = !is_utf8(text);
  if (needs_charset) text = valid_utf8(text);

  const GameVisitor with_warnings = [&](ReadGame&& game) {
    game.warnings.insert(game.warnings.begin(), warnings.begin(), warnings.end());
    game.needs_charset = needs_charset && game.format != GameFormat::moves;
    visit(std::move(game));
  };
  is_in_sgf ? read_sgf(text, with_warnings) : read_plain_text(text, options, with_warnings);
}

// `size` is that of a file, or 0 for a pipe, which is refused only on reaching the limit.
void read_stream_of_games(std::istream& in, std::uintmax_t size, const ReadOptions& options,
                          const GameVisitor& visit) {
  std::string bytes = read_block(in, kFileStartBytes);
  if (const std::string_view start = without_byte_order_mark(bytes); is_rif(start)) {
    XmlScanner xml(std::string(start), &in, options.charset, start.size() < bytes.size());
    return read_rif(xml, counting_visitor(options, visit));
  }
  append_rest(bytes, in, size, kMaxGameFileBytes);
  for_each_game(std::move(bytes), options, visit);
}

// A match has each game twice. Its psq files are whole even if it was never finished.
bool repeats_games_of_match(const std::filesystem::path& file) {
  const std::filesystem::path folder = file.parent_path();
  return file.filename() == "games.sgf" && std::filesystem::exists(folder / "games.jsonl") &&
         std::filesystem::is_directory(folder / "games");
}

}  // namespace

void for_each_game(std::string bytes, const ReadOptions& options, const GameVisitor& visit) {
  const GameVisitor counting = counting_visitor(options, visit);
  if (is_pos(bytes, options.name)) return counting({parse_pos(bytes), GameFormat::pos});
  // The oldest libraries have no header, so a name may decide where the content cannot.
  if (is_renlib(bytes) || (to_lower(options.name).ends_with(".lib") && bytes.starts_with('x'))) {
    return counting(parse_renlib(bytes, options.charset));
  }
  read_text(std::move(bytes), options, counting);
}

void for_each_game(std::istream& in, const ReadOptions& options, const GameVisitor& visit) {
  read_stream_of_games(in, 0, options, visit);
}

void for_each_game(const std::filesystem::path& path, ReadOptions options,
                   const GameVisitor& visit) {
  options.name = to_string(path);
  std::ifstream file = open_file(path);
  read_stream_of_games(file, size_if_known(path), options, visit);
}

std::vector<std::filesystem::path> game_files_in(const std::filesystem::path& folder) {
  constexpr std::string_view kEndings = " .sgf .psq .rec .lib .rif .sav .pos ";
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    const std::string ending = to_lower(to_string(entry.path().extension()));
    // macOS leaves a hidden twin beside each file that it copies.
    const bool is_hidden = to_string(entry.path().filename()).starts_with('.');
    if (kEndings.find(" " + ending + " ") == std::string_view::npos || is_hidden) continue;
    if (entry.is_regular_file() && !repeats_games_of_match(entry.path()))
      files.push_back(entry.path());
  }
  if (files.empty()) throw InputError(to_string(folder) + " holds no game file");
  std::sort(files.begin(), files.end());
  return files;
}

}  // namespace fivefold
