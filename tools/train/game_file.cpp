#include "tools/train/game_file.h"

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <system_error>
#include <utility>

#include "support/bytes.h"
#include "support/text_file.h"

namespace fivefold {
namespace {

constexpr std::string_view kGamesMagic = "fivefold games ";
constexpr int kGamesVersion = 2;
constexpr std::size_t kMaxGameFileBytes = std::size_t{1} << 30;
constexpr std::uint8_t kNoWinner = 2;

std::string file_head(int version) {
  return std::string(kGamesMagic) + static_cast<char>(version);
}

std::string encode(const LabelledGame& game, int version) {
  std::string bytes;
  append_number<std::uint16_t>(bytes, static_cast<std::uint16_t>(game.moves.size()));
  for (const int field : {rule_number(game.rule), game.width, game.height,
                          game.winner ? index_of(*game.winner) : kNoWinner}) {
    append_number(bytes, static_cast<std::uint8_t>(field));
  }
  const std::size_t candidate_count = version == 1 ? 0 : game.candidates.size();
  if (version > 1) append_number(bytes, static_cast<std::uint16_t>(candidate_count));
  for (const LabelledMove move : game.moves) append_number(bytes, move.bits());
  for (std::size_t i = 0; i < candidate_count; ++i) append_number(bytes, game.candidates[i].bits());
  append_number(bytes, static_cast<std::uint16_t>(checksum(bytes)));
  return bytes;
}

void check_moves(const LabelledGame& game) {
  Board board(game.width, game.height);
  const auto require_empty = [&](CellId cell) {
    if (!board.is_empty(cell_of(cell))) throw InputError("a move is not on an empty cell");
  };
  auto candidate = game.candidates.begin();
  for (int ply = 0; ply < std::ssize(game.moves); ++ply) {
    const LabelledMove move = game.moves[ply];
    require_empty(move.played());
    if (move.has_label()) require_empty(move.best());
    for (; candidate != game.candidates.end() && candidate->ply() == ply; ++candidate) {
      require_empty(candidate->cell());
    }
    board.set(cell_of(move.played()), Stone::dead);
  }
  if (candidate != game.candidates.end()) throw InputError("a candidate is out of order");
}

// Nothing if the bytes end before the game does.
std::optional<LabelledGame> take_game(std::string_view& bytes, int version) {
  const std::size_t head_bytes = version == 1 ? 6 : 8;
  if (bytes.size() < head_bytes) return std::nullopt;
  std::string_view rest = bytes;
  const std::size_t move_count = take_number<std::uint16_t>(rest);
  const std::optional<Rule> rule = rule_from_number(take_number<std::uint8_t>(rest));
  LabelledGame game;
  game.width = take_number<std::uint8_t>(rest);
  game.height = take_number<std::uint8_t>(rest);
  const auto winner = take_number<std::uint8_t>(rest);
  const std::size_t candidate_count = version == 1 ? 0 : take_number<std::uint16_t>(rest);
  if (move_count > kMaxCells || candidate_count > move_count * kMostCandidates) {
    throw InputError("too many moves");
  }
  const std::size_t checked_bytes = head_bytes + 4 * (move_count + candidate_count);
  if (bytes.size() < checked_bytes + 2) return std::nullopt;

  game.moves.reserve(move_count);
  for (std::size_t i = 0; i < move_count; ++i) {
    game.moves.push_back(LabelledMove::from_bits(take_number<std::uint32_t>(rest)));
  }
  game.candidates.reserve(candidate_count);
  for (std::size_t i = 0; i < candidate_count; ++i) {
    game.candidates.emplace_back(take_number<std::uint32_t>(rest));
  }
  const auto expected = static_cast<std::uint16_t>(checksum(bytes.substr(0, checked_bytes)));
  if (take_number<std::uint16_t>(rest) != expected) throw InputError("wrong checksum");
  if (!rule || winner > kNoWinner) throw InputError("unknown rule or result");

  game.rule = *rule;
  if (winner != kNoWinner) game.winner = kColours[winner];
  check_moves(game);
  bytes = rest;
  return game;
}

struct GameFileContents {
  int version = kGamesVersion;
  std::vector<LabelledGame> games;
  std::size_t whole_bytes = 0;  // up to the end of the last whole game
};

GameFileContents read_contents(const std::filesystem::path& path) {
  const std::string bytes = read_file(path, kMaxGameFileBytes);
  if (kGamesMagic.starts_with(bytes)) return {};
  if (!bytes.starts_with(kGamesMagic)) throw InputError(to_string(path) + ": not self-play data");

  GameFileContents contents;
  std::string_view rest = std::string_view(bytes).substr(kGamesMagic.size());
  contents.version = take_number<std::uint8_t>(rest);
  if (contents.version < 1 || contents.version > kGamesVersion) {
    throw InputError(to_string(path) + ": self-play data of a later release");
  }
  try {
    while (std::optional<LabelledGame> game = take_game(rest, contents.version)) {
      contents.games.push_back(std::move(*game));
    }
  } catch (const InputError& error) {
    throw InputError(to_string(path) + ": game " + std::to_string(contents.games.size() + 1) +
                     " is damaged: " + error.what());
  }
  contents.whole_bytes = bytes.size() - rest.size();
  return contents;
}

}  // namespace

LabelledMove::LabelledMove(CellId played, CellId best, double win_chance)
    : bits_(played + best * kMaxCells) {
  const auto step = std::lround(std::clamp(win_chance, 0.0, 1.0) * kChanceSteps) + 1;
  bits_ |= static_cast<std::uint32_t>(step) << kChanceShift;
}

LabelledMove LabelledMove::from_bits(std::uint32_t bits) {
  LabelledMove move(0);
  move.bits_ = bits;
  return move;
}

Candidate::Candidate(int ply, CellId cell, int deficit, int shortfall) {
  const auto steps = [](int value, int step, int most) {
    return static_cast<std::uint32_t>(std::clamp((value + step / 2) / step, 0, most));
  };
  bits_ = static_cast<std::uint32_t>(ply) << 24 | steps(shortfall, kShortfallStep, 63) << 18 |
          steps(deficit, kDeficitStep, 255) << 10 | static_cast<std::uint32_t>(cell);
}

std::vector<LabelledGame> read_labelled_games(const std::filesystem::path& path) {
  return read_contents(path).games;
}

GameFileWriter::GameFileWriter(std::filesystem::path path)
    : path_(std::move(path)), version_(kGamesVersion) {
  if (std::filesystem::exists(path_)) {
    const GameFileContents contents = read_contents(path_);
    version_ = contents.version;
    game_count_ = contents.games.size();
    size_ = contents.whole_bytes;
    std::filesystem::resize_file(path_, size_);
  }
  file_.open(path_, std::ios::binary | std::ios::app);
  write(size_ == 0 ? file_head(version_) : "");
}

void GameFileWriter::append(const LabelledGame& game) {
  write(encode(game, version_));
  ++game_count_;
}

void GameFileWriter::write(const std::string& bytes) {
  // A larger file could never be read again.
  if (size_ + bytes.size() > kMaxGameFileBytes) {
    throw std::runtime_error(to_string(path_) + " is full; go on with another file and seed");
  }
  if (!(file_ << bytes << std::flush)) {
    const int error = errno;
    throw std::system_error(error, std::generic_category(), "cannot write " + to_string(path_));
  }
  size_ += bytes.size();
}

}  // namespace fivefold
