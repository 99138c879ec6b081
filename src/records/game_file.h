// Tells the formats of games apart by their content.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "records/game_record.h"

namespace fivefold {

constexpr std::size_t kMaxGameFileBytes = std::size_t{256} << 20;

enum class GameFormat : std::uint8_t { sgf, psq, rec, moves };

struct GameText {
  GameFormat format = GameFormat::moves;
  std::string text;  // as clean_text() makes it, and out of any declared character set
  std::vector<std::string> warnings;
};

// Throws InputError if the system lacks the character set.
GameText decode_game_text(std::string bytes);

// Throws InputError, also for a list of moves, which is no game without a board.
std::vector<GameRecord> parse_games(const GameText& input);

// The games of a psq, rec or SGF file. Throws InputError, with the file's name.
std::vector<GameRecord> read_game_file(const std::filesystem::path& path);

}  // namespace fivefold
