#include "records/game_file.h"

#include <utility>

#include "records/psq.h"
#include "records/sgf.h"
#include "records/sgf_charset.h"
#include "support/input_error.h"
#include "support/text_file.h"

namespace fivefold {
namespace {

GameFormat format_of(std::string_view text) {
  if (is_psq(text)) return GameFormat::psq;
  if (is_sgf(text)) return GameFormat::sgf;
  return is_rec(text) ? GameFormat::rec : GameFormat::moves;
}

}  // namespace

GameText decode_game_text(std::string bytes) {
  // An editor that saves a file as Unicode leaves the old declaration in it.
  const bool is_unicode = is_marked_as_unicode(bytes);
  GameText input;
  input.text = cleaned_text(std::move(bytes));
  input.format = format_of(input.text);
  if (input.format == GameFormat::sgf && !is_unicode) {
    input.text = decode_sgf(std::move(input.text), input.warnings);
  }
  return input;
}

std::vector<GameRecord> parse_games(const GameText& input) {
  if (input.format == GameFormat::sgf) return parse_sgf(input.text);
  return {input.format == GameFormat::rec ? parse_rec(input.text) : parse_psq(input.text)};
}

std::vector<GameRecord> read_game_file(const std::filesystem::path& path) {
  std::string bytes = read_file(path, kMaxGameFileBytes);
  try {
    return parse_games(decode_game_text(std::move(bytes)));
  } catch (const InputError& error) {
    throw InputError(to_string(path) + ": " + error.what());
  }
}

}  // namespace fivefold
