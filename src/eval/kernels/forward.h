// The network's forward pass, written once over the few operations that each instruction set gives.
//
// `Ops` has vectors of kBytes bytes: Bytes of 8-bit lanes, Words of 16 and Sums of 32.
// It must be local to its file, so that no code built for one processor is shared with another.
#pragma once

#include <bit>
#include <cstring>

#include "eval/kernels/kernels.h"

namespace fivefold {

template <class Ops>
class Forward {
 public:
  static Kernels kernels(std::string_view name) {
    return {name,           update, update_tracks,   value,
            policy_weights, policy, filtered_policy, judge_move};
  }

 private:
  using Bytes = typename Ops::Bytes;
  using Sums = typename Ops::Sums;
  using Words = typename Ops::Words;

  static constexpr int kWords = Ops::kBytes / 2;
  static constexpr int kSums = Ops::kBytes / 4;

  static void update(const CellUpdate& update, const RegionSums& before, RegionSums& after) {
    const auto [rows, versions, cells, regions, first, end] = update;
    for (int region = 0; region < kRegionCount; ++region) {
      for (int i = 0; i < kCellChannels; i += kWords) {
        Ops::store(&after.values[region][i], Ops::load(&before.values[region][i]));
      }
    }
    for (int version = first; version < end; ++version) {
      sum_lines(rows, versions[version], cells[version]);
    }
    for (int version = first; version < end; ++version) {
      const Channels& now = cells[version];
      const Channels& old = cells[versions[version].previous];
      auto& sum = after.values[regions[versions[version].cell()]];
      for (int i = 0; i < kCellChannels; i += kWords) {
        const Words change = Ops::subtract(Ops::widen(&now.values[i]), Ops::widen(&old.values[i]));
        Ops::store(&sum[i], Ops::add(Ops::load(&sum[i]), change));
      }
    }
  }

  // A cell is worth the sum of the lines through it.
  static void sum_lines(const Channels* rows, const CellLines lines, Channels& cell) {
    for (int i = 0; i < kCellChannels; i += Ops::kBytes) {
      const auto line = [&](int direction) {
        return Ops::load(&rows[lines.window(direction)].values[i]);
      };
      Ops::store(&cell.values[i], Ops::clipped_sum(line(0), line(1), line(2), line(3)));
    }
  }

  // A track's sum wraps around at 32 times kTrackOne, alike in every kernel, and far beyond its
  // largest output.
  static void update_tracks(const TrackUpdate& update, std::span<const TrackSums> before,
                            TrackSums* after) {
    const auto [gates, versions, cells, tracks, first, end] = update;
    for (std::size_t track = 0; track < before.size(); ++track) {
      for (int i = 0; i < 2 * kTrackChannels; i += kWords) {
        Ops::store(&after[track].values[i], Ops::load(&before[track].values[i]));
      }
    }
    for (int version = first; version < end; ++version) {
      const CellLines lines = versions[version];
      const CellGates new_gates = gates_of(lines.shapes);
      const CellGates old_gates = gates_of(versions[lines.previous].shapes);
      const std::uint8_t* const along = tracks[lines.cell()].data();
      for (int i = 0; i < kCellChannels; i += Ops::kBytes) {
        const Bytes now = Ops::load(&cells[version].values[i]);
        const Bytes old = Ops::load(&cells[lines.previous].values[i]);
        for (int direction = 0; direction < kDirectionCount; ++direction) {
          const Words change = Ops::subtract(
              Ops::pair_products(now, Ops::load(&gates[new_gates[direction]].values[i])),
              Ops::pair_products(old, Ops::load(&gates[old_gates[direction]].values[i])));
          std::int16_t* const sum = &after[along[direction]].values[i / 2];
          Ops::store(sum, Ops::add(Ops::load(sum), change));
        }
      }
    }
  }

  static int value(const std::array<Head, 2>& heads, int mover, const BoardSums& sums,
                   Hidden& hidden) {
    alignas(64) std::array<std::int16_t, std::size_t{2} * kViewSummary> summary;
    summarise(heads[mover], *sums.regions, mover * kViewChannels, summary.data());
    summarise(heads[1 - mover], *sums.regions, (1 - mover) * kViewChannels, &summary[kViewSummary]);
    summarise_tracks(sums.tracks, mover, summary.data());

    const Head& head = heads[mover];
    alignas(64) Hidden second;
    apply(head.first, summary.data(), 0, hidden.data());
    apply(head.second, hidden.data(), 0, second.data());
    std::int32_t sum = head.value.biases[0];
    for (int i = 0; i < kHiddenSize; ++i) sum += head.value.weights[i] * second[i];
    return (sum + kWeightOne / 2) >> kWeightShift;
  }

  // One colour's view: the sum of its cells, then the sum of its regions' outputs.
  static void summarise(const Head& head, const RegionSums& sums, int view, std::int16_t* summary) {
    alignas(64) std::array<std::int16_t, std::size_t{kRegionCount} * kViewChannels> inputs;
    for (int i = 0; i < kViewChannels; i += kWords) {
      Words board = repeat(1 << (kBoardSumShift - 1));
      for (int region = 0; region < kRegionCount; ++region) {
        const Words input =
            Ops::clip(Ops::load(&sums.values[region][view + i]), repeat(kMaxSignal));
        Ops::store(&inputs[region * kViewChannels + i], input);
        board = Ops::add(board, input);
      }
      Ops::store(&summary[i], Ops::clip(Ops::shift(board, kBoardSumShift), repeat(kMaxSignal)));
    }
    for (int i = 0; i < kRegionOutputs; i += kSums) {
      Sums outputs[kRegionCount];  // NOLINT(*-c-arrays): as in multiply()
      multiply<kRegionCount, 1>(head.region, inputs.data(), i, outputs);
      Sums total = Ops::repeat_sum(0);
      for (const Sums& output : outputs) total = Ops::add_sums(total, signals(output, 0));
      Ops::store_as_words(&summary[kViewChannels + i], clip(total, 0));
    }
  }

  static void summarise_tracks(std::span<const TrackSums> tracks, int mover,
                               std::int16_t* summary) {
    constexpr int kVectors = 2 * kTrackChannels / kWords;
    constexpr int kShift = std::countr_zero(unsigned{kTrackOne / kCellOne});
    const Words threshold = repeat(kTrackThreshold - (1 << kShift) / 2);  // which also rounds
    Words totals[kVectors];  // NOLINT(*-c-arrays): as in multiply()
    for (Words& total : totals) total = repeat(0);
    for (std::size_t track = kFirstTrack; track < tracks.size(); ++track) {
      for (int v = 0; v < kVectors; ++v) {
        const Words excess = Ops::subtract(Ops::load(&tracks[track].values[v * kWords]), threshold);
        totals[v] =
            Ops::add(totals[v], Ops::clip(Ops::shift(excess, kShift), repeat(kMaxTrackOutput)));
      }
    }
    TrackSums outputs;
    for (int v = 0; v < kVectors; ++v) {
      Ops::store(&outputs.values[v * kWords], Ops::clip(totals[v], repeat(kMaxSignal)));
    }
    for (int view = 0; view < 2; ++view) {
      std::memcpy(&summary[(view + 1) * kViewSummary - kTrackChannels],
                  &outputs.values[std::size_t{kTrackChannels} * (view ^ mover)],
                  sizeof outputs / 2);
    }
  }

  static void policy_weights(const Head& head, int mover, const Hidden& hidden,
                             PolicyWeights& weights) {
    Factors mover_first;
    apply(head.policy, hidden.data(), -kMaxSignal, mover_first.values.data());
    for (int view = 0; view < 2; ++view) {
      std::memcpy(&weights.of_cell.values[std::size_t{kViewChannels} * view],
                  &mover_first.values[std::size_t{kViewChannels} * (view ^ mover)],
                  sizeof mover_first / 2);
    }
    apply(head.move_context, hidden.data(), -kMaxSignal, weights.of_move.data());
  }

  static void policy(const Factors& weights, const Channels* cells, std::int32_t* versions,
                     int count) {
    for (int move = 0; move < count; ++move) {
      const Channels& cell = cells[versions[move]];
      Sums sums = Ops::repeat_sum(0);
      for (int i = 0; i < kCellChannels; i += kWords) {
        sums = Ops::add_products(sums, Ops::widen(&cell.values[i]), Ops::load(&weights.values[i]));
      }
      versions[move] = Ops::total(sums);
    }
  }

  // A channel's sum wraps around at four times the largest cell entry, alike in every kernel. That
  // can only cost a move its place in the order.
  static std::int32_t filtered_policy(const Factors& weights, const FilterInput& input,
                                      FilteredCell& filtered) {
    constexpr int kVectors = kCellChannels / kWords;
    const Channels& own = input.cells[input.versions[input.cell]];
    Words channels[kVectors];  // NOLINT(*-c-arrays): as in multiply()
    for (int v = 0; v < kVectors; ++v) {
      channels[v] = Ops::multiply(Ops::widen(&own.values[v * kWords]), repeat(kTapOne));
    }
    for (int i = 0; i < input.count; ++i) {
      const Channels& cell = input.cells[input.versions[input.neighbours[i].cell]];
      const Factors& tap = input.taps[input.neighbours[i].tap];
      for (int v = 0; v < kVectors; ++v) {
        channels[v] = Ops::add(channels[v], Ops::multiply(Ops::widen(&cell.values[v * kWords]),
                                                          Ops::load(&tap.values[v * kWords])));
      }
    }
    Sums sums = Ops::repeat_sum(0);
    for (int v = 0; v < kVectors; ++v) {
      const Words clipped = Ops::clip(channels[v], repeat(kMaxCellEntry * kTapOne));
      Ops::store(&filtered.values[v * kWords], clipped);
      sums = Ops::add_products(sums, clipped, Ops::load(&weights.values[v * kWords]));
    }
    return Ops::total(sums) / kTapOne;
  }

  static std::int32_t judge_move(const Head& head, int mover, const PolicyWeights& weights,
                                 const FilteredCell& filtered) {
    constexpr int kShift = std::countr_zero(unsigned{kCellOne * kTapOne / kSignalOne});
    alignas(64) std::array<std::int16_t, kCellChannels> inputs;
    for (int i = 0; i < kCellChannels; i += kWords) {
      Ops::store(&inputs[(i + mover * kViewChannels) % kCellChannels],
                 Ops::shift(Ops::load(&filtered.values[i]), kShift));
    }
    alignas(64) std::array<std::int16_t, kMoveUnits> units;
    apply(head.move, inputs.data(), -kMaxSignal, units.data());
    Sums sums = Ops::repeat_sum(0);
    for (int i = 0; i < kMoveUnits; i += kWords) {
      const Words unit = Ops::add(Ops::load(&units[i]), Ops::load(&weights.of_move[i]));
      sums = Ops::add_products(sums, Ops::clip(unit, repeat(kMaxSignal)),
                               Ops::load(&weights.of_move[kMoveUnits + i]));
    }
    return Ops::total(sums) / (kSignalOne / kCellOne);
  }

  static Words repeat(std::int32_t word) { return Ops::repeat_pair(word * 0x10001); }

  template <int Inputs, int Outputs>
  static void apply(const Layer<Inputs, Outputs>& layer, const std::int16_t* inputs, int floor,
                    std::int16_t* outputs) {
    constexpr int kVectors = Outputs / kSums;
    Sums sums[kVectors];  // NOLINT(*-c-arrays): as in multiply()
    multiply<1, kVectors>(layer, inputs, 0, sums);
    for (int v = 0; v < kVectors; ++v) {
      Ops::store_as_words(&outputs[v * kSums], signals(sums[v], floor));
    }
  }

  // `Vectors` of the layer's outputs from `first` on, for a batch of inputs that lie one after
  // another, so that each weight is loaded only once.
  template <int Batch, int Vectors, int Inputs, int Outputs>
  static void multiply(const Layer<Inputs, Outputs>& layer, const std::int16_t* inputs, int first,
                       // NOLINTNEXTLINE(*-c-arrays): std::array would drop the vector attributes
                       Sums (&sums)[Batch * Vectors]) {
    for (int v = 0; v < Batch * Vectors; ++v) {
      sums[v] = Ops::load(&layer.biases[first + v % Vectors * kSums]);
    }
    for (int i = 0; i < Inputs; i += 2) {
      for (int v = 0; v < Batch * Vectors; ++v) {
        const Words weights =
            Ops::load(&layer.weights[i * Outputs + 2 * first + v % Vectors * kWords]);
        sums[v] = Ops::add_products(sums[v], pair_at(&inputs[v / Vectors * Inputs + i]), weights);
      }
    }
  }

  static Words pair_at(const std::int16_t* inputs) {
    std::int32_t pair = 0;
    std::memcpy(&pair, inputs, sizeof pair);
    return Ops::repeat_pair(pair);
  }

  // Rounds to the nearest: rounding down would add up to a bias that training knows nothing of.
  static Sums signals(Sums sums, std::int32_t floor) {
    const Sums rounded = Ops::add_sums(sums, Ops::repeat_sum(kWeightOne / 2));
    return clip(Ops::shift_sums(rounded, kWeightShift), floor);
  }

  static Sums clip(Sums sums, std::int32_t floor) {
    return Ops::clip_sums(sums, Ops::repeat_sum(floor), Ops::repeat_sum(kMaxSignal));
  }
};

}  // namespace fivefold
