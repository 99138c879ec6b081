// Weights and checkpoints in the bytes of each version. See docs/compatibility.md.
#include "eval/evaluator.h"
#include "game/notation.h"
#include "helpers/boards.h"
#include "helpers/catch.h"
#include "tools/train/checkpoint.h"
#include "tools/train/trainer.h"

namespace fivefold {
namespace {

// The samples are megabytes of repeating numbers. Each line of a .runs file gives a length, and in
// hexadecimal the bytes that are repeated up to that length.
std::string expanded_runs(std::string_view name) {
  std::string bytes;
  for (const std::vector<std::string>& row : test_data_rows(name)) {
    std::string run;
    for (std::size_t i = 0; i < row.at(1).size(); i += 2) {
      run += static_cast<char>(std::stoi(row[1].substr(i, 2), nullptr, 16));
    }
    const std::size_t length = std::stoul(row[0]);
    while (run.size() < length) run += run;
    bytes.append(run, 0, length);
  }
  return bytes;
}

constexpr NetworkShape kSampleShape = {32, 16, 32, 0};
constexpr NetworkShape kShapeWithTracks = {32, 16, 32, 16};

// Whether a checkpoint begins with the flags, the step and the floats of an older one.
bool holds_floats_of(std::string_view newer, std::string_view older) {
  constexpr std::size_t kChecksumBytes = 4;
  older.remove_suffix(kChecksumBytes);
  return newer.substr(newer.find("--positions"))
      .starts_with(older.substr(older.find("--positions")));
}

using Measure = std::function<std::vector<int>(Evaluator&, const Position&)>;

// The figures of a position for each rule and colour. They change if the bytes come to mean
// anything else, as when windows are numbered anew.
std::vector<int> measured(const Weights& weights, const Measure& measure) {
  std::vector<int> figures;
  for (const Rule rule : kRules) {
    const auto network = std::make_unique<Network>(weights, rule);
    for (const char* moves : {"h8i9j8g8h10k7", "a1b2c1b1d3"}) {
      Game game(rule, 15, 15);
      game.play_all(parse_moves(moves));
      Evaluator evaluator(*network, scalar_kernels());
      for (const int figure : measure(evaluator, Position(network->lines(), situation_of(game))))
        figures.push_back(figure);
    }
  }
  return figures;
}

// Each evaluation, and the sum of its ratings.
std::vector<int> sample_scores(const Weights& weights) {
  return measured(weights, [](Evaluator& evaluator, const Position& position) {
    std::vector<RatedMove> rated(kMaxCells);
    rated.resize(evaluator.rate_moves(position, position.empty_cells(), rated.data()));
    int sum = 0;
    for (const RatedMove move : rated) sum += move.rating();
    return std::vector{evaluator.evaluate(position), sum};
  });
}

// The older samples fill even the block that is always zero, which is a term of the crossings.
std::vector<int> scores_before_crossings(const Model& model) {
  Weights weights = model.quantised();
  for (Family& family : weights.families) std::ranges::fill(family.crossings, 0);
  return sample_scores(weights);
}

std::vector<int> sample_uncertainties(const Weights& weights) {
  return measured(weights, [](Evaluator& evaluator, const Position& position) {
    return std::vector{evaluator.uncertainty(position)};
  });
}

}  // namespace

TEST_CASE("Weights of version 1 open and score as they did", "[train]") {
  CHECK(sample_scores(decode_weights(expanded_runs("weights-1.runs"))) ==
        std::vector{6000, 3103192, 2479, 1090690, 853, -39034, 412, 16703,  0,   423086,
                    12,   -1164,   20,   -156245, 20,  -6809,  -40, -93584, -40, -5186});
}

TEST_CASE("A checkpoint of version 1 opens whole", "[train]") {
  const std::string bytes = expanded_runs("checkpoint-1.runs");
  const Dataset data({test_data("self-play-1.games")});
  Model model(1);
  Trainer trainer(model, data, {});
  trainer.resume(bytes);
  CHECK(trainer.steps_done() == 1234);
  CHECK(scores_before_crossings(model) == std::vector{23, 1252, 31, 83,  10, 505, 6, 85,  -4, 814,
                                                      35, -204, 1,  100, 3,  46,  3, 379, 1,  476});
  // Only this shows the optimiser's moments.
  const std::size_t head = std::string_view("fivefold checkpoint").size() + 2;
  const std::string step_and_floats = bytes.substr(head, bytes.size() - head - 4);
  Adam adam(model);
  const RunState run = decode_checkpoint(bytes, model, adam);
  const std::string again = encode_checkpoint(run, model, adam, kSampleShape);
  const std::size_t shape_and_flags = 14;
  CHECK(again.compare(head + shape_and_flags, step_and_floats.size(), step_and_floats) == 0);
}

TEST_CASE("Weights of version 2 open and score as they did", "[train]") {
  const std::string bytes = expanded_runs("weights-2.runs");
  CHECK(sample_scores(decode_weights(bytes)) ==
        std::vector{6000, 3117067, 2479, 1097572, 853, -48121, 412, 13881,   0,   430779,
                    12,   -704,    20,   -180465, 20,  -11010, -40, -113102, -40, -9101});
  CHECK(sample_uncertainties(decode_weights(bytes)) == std::vector(10, kUsualUncertainty));
}

TEST_CASE("Weights of version 3 open and score as they did", "[train]") {
  const std::string bytes = expanded_runs("weights-3.runs");
  const Weights weights = decode_weights(bytes);
  CHECK(sample_scores(weights) == sample_scores(decode_weights(expanded_runs("weights-2.runs"))));
  CHECK(sample_uncertainties(weights) ==
        std::vector{173, 107, 84, 81, 266, 100, 165, 138, 199, 168});
}

TEST_CASE("Weights of version 4 open, with scales, tracks and crossings", "[train]") {
  const std::string bytes = expanded_runs("weights-4.runs");
  const Weights weights = decode_weights(bytes);
  CHECK((encode_weights(weights, kShapeWithTracks) == bytes));
  CHECK(weights.scales.back().points_per_logit == 250);
  CHECK(sample_scores(weights) == std::vector{5681,  207079, 3564,  181879,  6,      -1860,  6,
                                              -3290, -193,   -5111, -206,    131705, -17,    4921,
                                              -17,   6902,   -11,   -116006, -11,    -101108});
}

TEST_CASE("A checkpoint of version 3 opens whole", "[train]") {
  const std::string bytes = expanded_runs("checkpoint-3.runs");
  Model model(1);
  Adam adam(model);
  const RunState run = decode_checkpoint(bytes, model, adam);
  CHECK(run.step == 1234);
  CHECK(model.has_tracks(Rule::freestyle));
  CHECK_FALSE(model.has_tracks(Rule::standard));
  CHECK(sample_scores(model.quantised()) == std::vector{4,   378, 1,     232, -56, 2065, -43,
                                                        998, -20, -1345, -15, 594, -42,  1240,
                                                        -21, 611, -17,   422, -17, -59});
  CHECK((encode_checkpoint(run, model, adam, kShapeWithTracks) == bytes));
}

TEST_CASE("A checkpoint of version 2 opens whole", "[train]") {
  const std::string bytes = expanded_runs("checkpoint-2.runs");
  const Dataset data({test_data("self-play-2.games")});
  Model model(1);
  Trainer trainer(model, data,
                  {.positions = 5000000,
                   .batch = 512,
                   .rate = 0.001,
                   .filter_rate = 0.002,
                   .policy_weight = 0.25,
                   .hindsight = 0.5});
  trainer.resume(bytes);
  CHECK(trainer.steps_done() == 1234);
  CHECK(scores_before_crossings(model) == std::vector{23, 2577, 31, 170, 10, 689, 6, 100, -4, 1630,
                                                      35, -257, 1,  -17, 3,  6,   3, 522, 1,  525});
  Adam adam(model);
  const RunState run = decode_checkpoint(trainer.checkpoint(), model, adam);
  CHECK(holds_floats_of(encode_checkpoint(run, model, adam, kSampleShape), bytes));
}

}  // namespace fivefold
