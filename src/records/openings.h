// Opening files: one opening a line, as moves ("h8i9") or as offsets from the centre ("0,0, 1,1").
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "game/game.h"

namespace fivefold {

using Opening = std::vector<Cell>;

constexpr int kMaxOpenings = 1'000'000;

// Each line may be in either notation, and '#' starts a comment. Every opening must be playable
// from `start`, an empty game, and must not end it. Throws InputError as "source:line: cause".
std::vector<Opening> parse_openings(std::string_view text, const Game& start,
                                    const std::string& source);

// The same for a file of up to 64 MB.
std::vector<Opening> read_opening_file(const std::filesystem::path& path, const Game& start);

std::string format_offsets(const Opening& opening, const Board& board);

// Equal for two openings exactly if a turn or reflection of the board maps the stones of one onto
// those of the other.
std::string symmetry_key(const Opening& opening, const Board& board);

}  // namespace fivefold
