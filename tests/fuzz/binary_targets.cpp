// The formats with checksums. The targets repair those, or the fuzzer would never get past them.
#include <algorithm>
#include <memory>

#include "eval/evaluator.h"
#include "eval/nnue.h"
#include "eval/weights.h"
#include "fuzz/targets.h"
#include "game/notation.h"
#include "helpers/labelled_games.h"
#include "helpers/scratch.h"
#include "support/bytes.h"
#include "tools/train/game_file.h"

namespace fivefold {
namespace {

constexpr std::size_t kGamesHeadBytes = 16;

// Each game is its number of moves, four more bytes, from version 2 on its number of candidates,
// four bytes for each move and candidate, and a checksum of two.
std::string with_game_checksums(std::string_view bytes) {
  std::string repaired(bytes.substr(0, kGamesHeadBytes));
  const bool has_candidates = !repaired.ends_with('\1');
  for (bytes.remove_prefix(repaired.size()); bytes.size() >= 8;) {
    const auto count_at = [&](std::size_t place) {
      std::string_view rest = bytes.substr(place);
      return std::size_t{take_number<std::uint16_t>(rest)};
    };
    const std::size_t length = 6 + 4 * count_at(0) + (has_candidates ? 2 + 4 * count_at(6) : 0);
    if (bytes.size() < length + 2) break;
    repaired += bytes.substr(0, length);
    append_number(repaired, static_cast<std::uint16_t>(checksum(bytes.substr(0, length))));
    bytes.remove_prefix(length + 2);
  }
  return repaired.append(bytes);
}

bool reads_self_play(std::string_view bytes) {
  const Scratch scratch;
  const std::filesystem::path path = to_path(scratch.write("given", bytes));
  const auto games = unless_refused([&] { return read_labelled_games(path); });
  if (!games) return false;
  GameFileWriter copy(to_path(scratch.write("copy", bytes.substr(0, kGamesHeadBytes))));
  for (const LabelledGame& game : *games) copy.append(game);
  insist(GameFileWriter(path).game_count() == games->size(), "a writer keeps the whole games");
  insist(scratch.read("given") == scratch.read("copy"), "the games are written as they were read");
  return !games->empty();
}

// A weights file is too large to mutate as it is, so an input is a list of patches to the built-in
// one. A patch of nine bytes gives a place, an offset from it, a length, and four bytes to repeat
// over that length. A length of 0 cuts the file there.
class WeightsPatcher {
 public:
  WeightsPatcher() {
    constexpr std::size_t kHeaderBytes = 26;
    const Weights weights = Nnue().weights();
    original_ = encode_weights(weights);
    original_.resize(original_.size() - sizeof(std::uint32_t));
    constexpr std::size_t kUncertaintyBytes = 2 * kHiddenSize + 4;
    std::size_t head_bytes = original_.size() - kHeaderBytes - sizeof weights.scales;
    for (const Family& family : weights.families)
      head_bytes -= family.rows.size() + family.taps.size() + kUncertaintyBytes +
                    family.gates.size() + family.crossings.size();
    std::size_t start = kHeaderBytes;
    for (const Family& family : weights.families) {
      places_.insert(places_.end(), {start, start + family.rows.size()});
      places_.push_back(places_.back() + head_bytes / kFamilyCount);
      places_.push_back(places_.back() + family.taps.size());
      places_.push_back(places_.back() + kUncertaintyBytes);
      places_.push_back(places_.back() + family.gates.size());
      start = places_.back() + family.crossings.size();
    }
    places_.push_back(start);
  }

  std::string file_after(std::string_view patches) const {
    constexpr std::size_t kPatchBytes = 9;
    std::string file = original_;
    for (patches = patches.substr(0, 8 * kPatchBytes); patches.size() >= kPatchBytes;) {
      const std::size_t place = places_[take_number<std::uint8_t>(patches) % places_.size()];
      const std::size_t start = std::min(place + take_number<std::uint16_t>(patches), file.size());
      const std::size_t length = take_number<std::uint16_t>(patches);
      if (length == 0) file.resize(start);
      for (std::size_t i = 0; i < length && start + i < file.size(); ++i) {
        file[start + i] = patches[i % 4];
      }
      patches.remove_prefix(4);
    }
    append_number(file, checksum(file));
    return file;
  }

 private:
  std::string original_;                   // without its checksum
  std::vector<std::size_t> places_ = {0};  // the header, each part of each family, the scales
};

// The ranges that the reader enforces are to keep every sum within its type. UBSan sees that in
// the scalar kernel, and a vector kernel that overflowed would differ from it.
void check_evaluation(const Weights& weights) {
  static const LineTable table(Rule::freestyle);
  Game game(Rule::freestyle, 9, 9);
  game.play_all(parse_moves("e5d4f4d6d5c5g3h2b2f7"));
  const auto position = std::make_unique<Position>(table, situation_of(game));
  const auto network = std::make_unique<Network>(weights, table.rule());
  const auto scores_by = [&](const Kernels& kernels) {
    Evaluator evaluator(*network, kernels);
    std::vector<RatedMove> moves(position->empty_cells().size());
    evaluator.rate_moves(*position, position->empty_cells(), moves.data());
    return std::tuple(evaluator.evaluate(*position), evaluator.uncertainty(*position), moves);
  };
  insist(scores_by(available_kernels().front()) == scores_by(available_kernels().back()),
         "the kernels agree");
}

}  // namespace

bool fuzz_self_play(std::string_view bytes) {
  reads_self_play(bytes);
  return reads_self_play(with_game_checksums(bytes));
}

bool fuzz_weights(std::string_view bytes) {
  static const WeightsPatcher patcher;
  const std::string file = patcher.file_after(bytes);
  const auto weights = unless_refused([&] { return decode_weights(file); });
  if (!weights) return false;
  insist(encode_weights(*weights) == file, "the weights are written as they were read");
  check_evaluation(*weights);
  return true;
}

}  // namespace fivefold
