// The network's forward pass, written once over the few operations that each instruction set gives.
//
// `Ops` has vectors of kBytes bytes: Bytes of 8-bit lanes, Words of 16 and Sums of 32.
// It must be local to its file, so that no code built for one processor is shared with another.
#pragma once

#include <cstring>

#include "eval/kernels/kernels.h"

namespace fivefold {

template <class Ops>
class Forward {
 public:
  static Kernels kernels(std::string_view name) {
    return {name, update, value, policy_weights, policy, filtered_policy};
  }

 private:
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

  static int value(const std::array<Head, 2>& heads, int mover, const RegionSums& sums,
                   Hidden& hidden) {
    alignas(64) std::array<std::int16_t, std::size_t{2} * kViewSummary> summary;
    summarise(heads[mover], sums, mover * kViewChannels, summary.data());
    summarise(heads[1 - mover], sums, (1 - mover) * kViewChannels, &summary[kViewSummary]);

    const Head& head = heads[mover];
    alignas(64) Hidden second;
    apply(head.first, summary.data(), 0, hidden.data());
    apply(head.second, hidden.data(), 0, second.data());
    std::int32_t sum = head.value.biases[0];
    for (int i = 0; i < kHiddenSize; ++i) sum += head.value.weights[i] * second[i];
    return shifted(sum, kWeightShift);
  }

  // One colour's view: the sum of its cells, then the sum of its regions' outputs.
  static void summarise(const Head& head, const RegionSums& sums, int view, std::int16_t* summary) {
    constexpr int kBatch = 3;
    alignas(64) std::array<std::int16_t, std::size_t{kRegionCount} * kViewChannels> inputs;
    alignas(64) std::array<std::int16_t, kViewChannels> board{};
    for (int region = 0; region < kRegionCount; ++region) {
      for (int i = 0; i < kViewChannels; ++i) {
        const std::int16_t sum = sums.values[region][view + i];
        const std::int16_t input = sum < kMaxSignal ? sum : kMaxSignal;
        inputs[region * kViewChannels + i] = input;
        board[i] = static_cast<std::int16_t>(board[i] + input);
      }
    }
    alignas(64) std::array<std::int32_t, kRegionOutputs> outputs{};
    for (int region = 0; region < kRegionCount; region += kBatch) {
      const auto products = multiply<kBatch>(head.region, &inputs[region * kViewChannels]);
      for (int first = 0; first < kBatch * kRegionOutputs; first += kRegionOutputs) {
        for (int i = 0; i < kRegionOutputs; ++i) {
          outputs[i] += clip(shifted(products[first + i], kWeightShift), 0);
        }
      }
    }
    for (int i = 0; i < kViewChannels; ++i)
      summary[i] = signal(shifted(board[i], kBoardSumShift), 0);
    for (int i = 0; i < kRegionOutputs; ++i) summary[kViewChannels + i] = signal(outputs[i], 0);
  }

  static void policy_weights(const Head& head, int mover, const Hidden& hidden, Factors& weights) {
    Factors mover_first;
    apply(head.policy, hidden.data(), -kMaxSignal, mover_first.values.data());
    for (int view = 0; view < 2; ++view) {
      std::memcpy(&weights.values[std::size_t{kViewChannels} * view],
                  &mover_first.values[std::size_t{kViewChannels} * (view ^ mover)],
                  sizeof weights / 2);
    }
  }

  static void policy(const Factors& weights, const Channels* cells, std::int32_t* versions,
                     int count) {
    for (int move = 0; move < count; ++move) {
      const Channels& cell = cells[versions[move]];
      Sums sums = Ops::zero();
      for (int i = 0; i < kCellChannels; i += kWords) {
        sums = Ops::add_products(sums, Ops::widen(&cell.values[i]), Ops::load(&weights.values[i]));
      }
      versions[move] = Ops::total(sums);
    }
  }

  // A channel's sum wraps around at four times the largest cell entry, alike in every kernel. That
  // can only cost a move its place in the order.
  static std::int32_t filtered_policy(const Factors& weights, const FilterInput& input) {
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
    Sums sums = Ops::zero();
    for (int v = 0; v < kVectors; ++v) {
      const Words clipped = Ops::clip(channels[v], repeat(kMaxCellEntry * kTapOne));
      sums = Ops::add_products(sums, clipped, Ops::load(&weights.values[v * kWords]));
    }
    return Ops::total(sums) / kTapOne;
  }

  static Words repeat(std::int32_t word) { return Ops::repeat_pair(word * 0x10001); }

  template <int Inputs, int Outputs>
  static void apply(const Layer<Inputs, Outputs>& layer, const std::int16_t* inputs, int floor,
                    std::int16_t* outputs) {
    const auto products = multiply<1>(layer, inputs);
    for (int i = 0; i < Outputs; ++i)
      outputs[i] = signal(shifted(products[i], kWeightShift), floor);
  }

  // Takes a batch of inputs that lie one after another, so that each weight is loaded only once.
  template <int Batch, int Inputs, int Outputs>
  static std::array<std::int32_t, std::size_t{Batch} * Outputs> multiply(
      const Layer<Inputs, Outputs>& layer, const std::int16_t* inputs) {
    constexpr int kVectors = Outputs / kSums;
    Sums sums[Batch * kVectors];  // NOLINT(*-c-arrays): std::array would drop the vector attributes
    for (int v = 0; v < Batch * kVectors; ++v) {
      sums[v] = Ops::load(&layer.biases[v % kVectors * kSums]);
    }
    for (int i = 0; i < Inputs; i += 2) {
      for (int v = 0; v < Batch * kVectors; ++v) {
        const Words weights = Ops::load(&layer.weights[i * Outputs + v % kVectors * kWords]);
        sums[v] = Ops::add_products(sums[v], pair_at(&inputs[v / kVectors * Inputs + i]), weights);
      }
    }
    std::array<std::int32_t, std::size_t{Batch} * Outputs> products;
    for (int v = 0; v < Batch * kVectors; ++v) Ops::store(&products[v * kSums], sums[v]);
    return products;
  }

  static Words pair_at(const std::int16_t* inputs) {
    std::int32_t pair = 0;
    std::memcpy(&pair, inputs, sizeof pair);
    return Ops::repeat_pair(pair);
  }

  // Rounds to the nearest: rounding down would add up to a bias that training knows nothing of.
  static std::int32_t shifted(std::int32_t number, int bits) {
    return (number + (1 << (bits - 1))) >> bits;
  }

  static std::int16_t signal(std::int32_t number, std::int32_t floor) {
    return static_cast<std::int16_t>(clip(number, floor));
  }

  static std::int32_t clip(std::int32_t number, std::int32_t floor) {
    const std::int32_t raised = number < floor ? floor : number;
    return raised > kMaxSignal ? kMaxSignal : raised;
  }
};

}  // namespace fivefold
