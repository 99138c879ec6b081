#include "eval/evaluator.h"

#include <map>
#include <set>

#include "eval/nnue.h"
#include "eval/plain_network.h"
#include "helpers/catch.h"
#include "helpers/random_positions.h"
#include "lines/tactics.h"

namespace fivefold {
namespace {

// The evaluation and its uncertainty, then the rating of every empty cell.
std::vector<int> all_scores(Evaluator& evaluator, const Position& position) {
  std::vector<RatedMove> moves(kMaxCells);
  moves.resize(evaluator.rate_moves(position, position.empty_cells(), moves.data()));
  std::vector<int> scores = {evaluator.evaluate(position), evaluator.uncertainty(position)};
  for (const RatedMove move : moves) scores.push_back(move.rating());
  return scores;
}

int fresh_evaluation(const Network& network, const LineTable& table, const Situation& situation) {
  return Evaluator(network, scalar_kernels()).evaluate(Position(table, situation));
}

// Weights at the ends of their range, where an overflow or a saturating instruction would show.
Weights extreme_weights() {
  Weights weights = Nnue().weights();
  Random random(6);
  for (Family& family : weights.families) {
    for (std::size_t i = kViewChannels; i < family.rows.size(); ++i) {
      family.rows[i] = random.below(3) == 0 ? -kMaxRowEntry : kMaxRowEntry;
    }
    for (auto& entry : std::span(family.crossings).subspan(kCellChannels)) {
      entry = random.below(2) == 0 ? -kMaxRowEntry : kMaxRowEntry;
    }
    for (auto& tap : family.taps) tap = random.below(3) == 0 ? -kMaxTap : kMaxTap;
    for (auto& gate : family.gates) gate = random.below(3) == 0 ? -kMaxRowEntry : kMaxRowEntry;
    const auto push_out = [&](auto& layer) {
      for (auto& weight : layer.weights) weight = random.below(2) == 0 ? -kMaxWeight : kMaxWeight;
    };
    push_out(family.head.first);
  }
  return weights;
}

// The plain twin of a smaller network: units beyond its shape get no input, and so are zero.
Weights silenced_beyond(NetworkShape shape, Weights weights) {
  const auto silence = [](auto& layer, int first_output) {
    const int outputs = static_cast<int>(layer.biases.size());
    for (int output = first_output; output < outputs; ++output) {
      layer.biases[output] = 0;
      for (int input = 0; input < std::ssize(layer.weights) / outputs; ++input) {
        layer.weights[layer.index(input, output)] = 0;
      }
    }
  };
  for (Family& family : weights.families) {
    for (int i = 0; i < std::ssize(family.rows); ++i) {
      if (i % kViewChannels >= shape.view_channels) family.rows[i] = 0;
    }
    for (int i = 0; i < std::ssize(family.gates); ++i) {
      if (i % kViewChannels >= 2 * shape.track_channels) family.gates[i] = 0;
    }
    for (int i = 0; i < std::ssize(family.crossings); ++i) {
      if (i % kViewChannels >= shape.view_channels) family.crossings[i] = 0;
    }
    silence(family.head.region, shape.region_outputs);
    silence(family.head.first, shape.hidden_size);
    silence(family.head.second, shape.hidden_size);
  }
  return weights;
}

// The filter's plain twin: each colour walks out along each line, until it is blocked.
std::map<CellId, int> walked_taps(const Position& position, const Board& board, CellId from) {
  std::map<CellId, int> taps;
  for (const Colour colour : kColours) {
    for (int ray = 0; ray < 2 * kDirectionCount; ++ray) {
      const Shape shape = shape_along(position.lines(from).shapes_of(colour), ray / 2);
      const int part = static_cast<int>(shape) * (colour == Colour::black ? kShapeCount : 1);
      Cell cell = cell_of(from);
      for (int gap = 0; gap < kFilterReach && shape != Shape::dead; ++gap) {
        cell = ray % 2 == 0 ? cell + kDirections[ray / 2] : cell - kDirections[ray / 2];
        if (board.is_empty(cell)) {
          taps.try_emplace(id_of(cell), gap).first->second += part * kFilterReach;
        } else if (!board.contains(cell) || board.at(cell) != stone_of(colour)) {
          break;
        }
      }
    }
  }
  return taps;
}

}  // namespace

TEST_CASE("Every kernel, catching up lazily, equals a scalar recount", "[eval]") {
  const Weights weights = GENERATE(true, false) ? Nnue().weights() : extreme_weights();
  Random random(7);
  for (const Rule rule : kRules) {
    const LineTable table(rule);
    const auto network = std::make_unique<Network>(weights, table.rule());
    for (const Kernels& kernels : available_kernels()) {
      Situation situation = random_situation(rule, kMaxSide, random);
      Position position(table, situation);
      Position recount(table, situation);
      Evaluator evaluator(*network, kernels);
      Evaluator reference(*network, scalar_kernels());
      for (int step = 0; step < 120; ++step) {
        play_or_undo(position, situation, random);
        if (random.below(3) != 0) continue;
        recount.set_up(table, situation);
        CAPTURE(rule, kernels.name, situation.board);
        REQUIRE(all_scores(evaluator, position) == all_scores(reference, recount));
      }
    }
  }
}

TEST_CASE("The kernels compute the network's definition", "[eval]") {
  const Weights weights = GENERATE(true, false) ? Nnue().weights() : extreme_weights();
  const Rule rule = GENERATE(Rule::freestyle, Rule::renju, Rule::caro);
  const auto network = std::make_unique<Network>(weights, rule);
  Random random(14);
  for (int round = 0; round < 10; ++round) {
    const Position position(network->lines(), random_situation(rule, 20, random));
    Evaluator evaluator(*network, available_kernels().back());
    REQUIRE(evaluator.hidden(position) == PlainNetwork(weights, position).hidden());
  }
}

TEST_CASE("Turning or mirroring the board changes no evaluation", "[eval]") {
  const LineTable table(Rule::renju);
  const auto network = std::make_unique<Network>(Nnue().weights(), table.rule());
  Random random(8);
  for (int round = 0; round < 20; ++round) {
    const Situation situation = random_situation(Rule::renju, 21, random);
    const Board& board = situation.board;
    Situation turned = {Board(board.height(), board.width()), Rule::renju, situation.to_move, {}};
    Situation mirrored = situation;
    for (int y = 0; y < board.height(); ++y) {
      for (int x = 0; x < board.width(); ++x) {
        turned.board.set({board.height() - 1 - y, x}, board.at({x, y}));
        mirrored.board.set({board.width() - 1 - x, y}, board.at({x, y}));
      }
    }
    const int expected = fresh_evaluation(*network, table, situation);
    CHECK(fresh_evaluation(*network, table, turned) == expected);
    CHECK(fresh_evaluation(*network, table, mirrored) == expected);
  }
}

TEST_CASE("Two cells share a track if a line joins them", "[eval]") {
  const auto [width, height] = GENERATE(std::pair(5, 5), std::pair(7, 15), std::pair(32, 32));
  const Board board(width, height);
  std::map<int, std::set<CellId>> tracks;
  std::set<std::set<CellId>> walked;
  for (CellId id = 0; id < kMaxCells; ++id) {
    if (!board.contains(cell_of(id))) continue;
    for (const int track : tracks_of(cell_of(id), width, height)) tracks[track].insert(id);
    for (const Cell step : kDirections) {
      std::set<CellId> line;
      for (Cell at = cell_of(id); board.contains(at); at = at + step) line.insert(id_of(at));
      if (!board.contains(cell_of(id) - step)) walked.insert(line);
    }
  }
  CHECK(std::ssize(tracks) == track_count(width, height));
  CHECK(tracks.rbegin()->first == track_count(width, height) - 1);
  std::set<std::set<CellId>> numbered;
  for (const auto& [track, cells] : tracks) numbered.insert(cells);
  CHECK((numbered == walked));
}

TEST_CASE("A cell is active where either colour would make an open three or more", "[eval]") {
  Random random(13);
  for (int round = 0; round < 2000; ++round) {
    std::uint32_t shapes = 0;
    int strongest = 0;
    for (int line = 0; line < 2 * kDirectionCount; ++line) {
      const int shape = random.below(1 + round % kShapeCount);
      shapes = shapes << 4 | shape;
      strongest = std::max(strongest, shape);
    }
    REQUIRE(is_active(shapes) == (strongest >= static_cast<int>(Shape::open_three)));
  }
}

TEST_CASE("A crossing tells its kinds of shape apart, but for the board's symmetries", "[eval]") {
  std::map<int, std::set<std::array<int, kDirectionCount>>> kinds_by_crossing;
  for (int shapes = 0; shapes < kShapesCount; ++shapes) {
    const auto kind = [&](int direction) -> int {
      return kKindOfShape[shapes >> 4 * direction & 15];
    };
    kinds_by_crossing[crossing_of(static_cast<Shapes>(shapes))].insert(
        {std::min(kind(0), kind(1)), std::max(kind(0), kind(1)), std::min(kind(2), kind(3)),
         std::max(kind(2), kind(3))});
  }
  CHECK(std::ssize(kinds_by_crossing) == kCrossingCount);
  CHECK(kinds_by_crossing.rbegin()->first == kCrossingCount - 1);
  CHECK(
      std::ranges::all_of(kinds_by_crossing, [](auto& kinds) { return kinds.second.size() == 1; }));
}

TEST_CASE("Neighbours that all count against a move never raise its rating", "[eval]") {
  Weights weights = Nnue().weights();
  Family& family = weights.families[family_of(Rule::freestyle, Colour::black)];
  std::fill(family.rows.begin() + kViewChannels, family.rows.end(), kMaxRowEntry);
  std::ranges::fill(family.crossings, 0);
  std::ranges::fill(family.taps, -kMaxTap);
  family.head.policy = {};
  family.head.policy.biases.fill(kSignalOne * kWeightOne / kCellChannels);
  family.head.nearness = {};
  const auto network = std::make_unique<Network>(weights, Rule::freestyle);
  const Position position(network->lines(),
                          {board_after("h8i9"), Rule::freestyle, Colour::black, {}});
  for (const Kernels& kernels : available_kernels()) {
    Evaluator evaluator(*network, kernels);
    const std::vector<int> scores = all_scores(evaluator, position);
    CHECK(*std::max_element(scores.begin() + 2, scores.end()) == 0);
  }
}

TEST_CASE("The filter sees the empty cells that could share a five with a cell", "[eval]") {
  const Rule rule = GENERATE(from_range(kRules));
  const LineTable table(rule);
  const Filter filter(table);
  Random random(11);
  for (int round = 0; round < 5; ++round) {
    const Situation situation = random_situation(rule, kMaxSide, random);
    const Position position(table, situation);
    for (const CellId cell : position.empty_cells()) {
      Neighbours neighbours;
      const int count = filter.find_neighbours(position.lines(cell), neighbours);
      std::map<CellId, int> found;
      for (int i = 0; i < count; ++i) found[neighbours[i].cell] = neighbours[i].tap;
      REQUIRE((found == walked_taps(position, situation.board, cell)));
    }
  }
}

TEST_CASE("The built-in weights know who is ahead", "[eval]") {
  const Rule rule = GENERATE(from_range(kRules));
  const LineTable table(rule);
  const auto network = std::make_unique<Network>(Nnue().weights(), table.rule());
  const Board board = board_after("h8a1i9o1h10a15");
  CHECK(fresh_evaluation(*network, table, {board, rule, Colour::black, {}}) > kPointsPerLogit);
  CHECK(fresh_evaluation(*network, table, {board, rule, Colour::white, {}}) < 0);
}

TEST_CASE("A smaller network grows into one that computes the same", "[eval]") {
  const NetworkShape shape = {22, 10, 26, 8};
  const Weights built_in = Nnue().weights();
  const std::string file = encode_weights(built_in, shape);
  CHECK(file.size() < encode_weights(built_in).size() * 3 / 4);
  const Rule rule = GENERATE(Rule::freestyle, Rule::renju);
  const auto grown = std::make_unique<Network>(decode_weights(file), rule);
  const auto twin = std::make_unique<Network>(silenced_beyond(shape, built_in), rule);
  Random random(12);
  for (int round = 0; round < 10; ++round) {
    const Position position(grown->lines(), random_situation(rule, 20, random));
    Evaluator of_grown(*grown, available_kernels().back());
    Evaluator of_twin(*twin, scalar_kernels());
    REQUIRE(all_scores(of_grown, position) == all_scores(of_twin, position));
  }
}

TEST_CASE("A weights file reads back, and a bad one is refused with the cause", "[eval]") {
  const std::string good = encode_weights(Nnue().weights());
  CHECK((encode_weights(decode_weights(good)) == good));

  const auto changed_at = [&](std::size_t index) {
    std::string bytes = good;
    ++bytes[index];
    return bytes;
  };
  CHECK_THROWS_WITH(decode_weights("hello"), "not a weights file");
  CHECK_THROWS_WITH(decode_weights(changed_at(16)), ContainsSubstring("later release"));
  CHECK_THROWS_WITH(decode_weights(changed_at(18)), ContainsSubstring("another shape"));
  CHECK_THROWS_WITH(decode_weights(changed_at(good.size() / 2)), ContainsSubstring("checksum"));
  CHECK_THROWS_WITH(decode_weights(good + "x"), ContainsSubstring("damaged"));
  CHECK_THROWS_WITH(decode_weights(good.substr(0, 9999)), ContainsSubstring("cut short"));

  Weights too_large = Nnue().weights();
  too_large.families[2].head.first.weights[0] = kMaxWeight + 1;
  CHECK_THROWS_WITH(decode_weights(encode_weights(too_large)), ContainsSubstring("out of range"));
  Weights unscaled = Nnue().weights();
  unscaled.scales[1] = {0};
  CHECK_THROWS_WITH(decode_weights(encode_weights(unscaled)), ContainsSubstring("out of range"));
}

}  // namespace fivefold
