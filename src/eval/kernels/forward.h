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
    return {name, update, follow_tracks, value, policy_weights, policy, filtered_policy};
  }

 private:
  using Bytes = typename Ops::Bytes;
  using Sums = typename Ops::Sums;
  using Words = typename Ops::Words;

  static constexpr int kWords = Ops::kBytes / 2;
  static constexpr int kSums = Ops::kBytes / 4;

  // One vector of each track's channels.
  using Tracks = std::array<std::array<std::int16_t, kWords>, kMostTracks>;

  static void update(const CellUpdate& update, const RegionSums& before, RegionSums& after) {
    const auto [rows, crossings, versions, cells, regions, first, end] = update;
    for (int region = 0; region < kRegionCount; ++region) {
      for (int i = 0; i < kCellChannels; i += kWords) {
        Ops::store(&after.values[region][i], Ops::load(&before.values[region][i]));
      }
    }
    for (int version = first; version < end; ++version) {
      sum_lines(rows, crossings, versions[version], cells[version]);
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

  // A cell is worth the sum of the lines through it, and of their crossings. Two rows fit in a
  // byte. The greater pair of lines comes last, so a sum saturates only where the whole is clipped.
  static void sum_lines(const Channels* rows, const Channels* crossings, const CellLines lines,
                        Channels& cell) {
    const Channels& of_black = crossings[crossing_of(lines.shapes_of(Colour::black))];
    const Channels& of_white =
        crossings[kCrossingCount + crossing_of(lines.shapes_of(Colour::white))];
    for (int i = 0; i < kCellChannels; i += Ops::kBytes) {
      const auto sum = [i](const Channels& a, const Channels& b) {
        return Ops::add_bytes(Ops::load(&a.values[i]), Ops::load(&b.values[i]));
      };
      const Bytes straight = sum(rows[lines.window(0)], rows[lines.window(1)]);
      const Bytes diagonal = sum(rows[lines.window(2)], rows[lines.window(3)]);
      const Bytes rest =
          Ops::add_bytes(Ops::lesser_bytes(straight, diagonal), sum(of_black, of_white));
      Ops::store(&cell.values[i],
                 Ops::rectify(Ops::add_bytes(rest, Ops::greater_bytes(straight, diagonal))));
    }
  }

  // An active cell's gate and track in each direction.
  template <class Visit>
  static void for_each_track(const Gate* gates, const ActiveCell active, const Visit& visit) {
    for (int direction = 0; direction < kDirectionCount; ++direction) {
      visit(gates[(is_diagonal(direction) ? kGateIndices : 0) + active.gates[direction]],
            active.tracks[direction]);
    }
  }

  // Few cells are active, so starting afresh is quicker than keeping the tracks up to date. Their
  // sums may wrap around: saturating would make them depend on the order of the cells.
  static void follow_tracks(const TrackInput& given, Received& received) {
    const TrackInput input = given;  // a copy may stay in registers
    for (int first = 0; first < 2 * kTrackChannels; first += kWords) {
      alignas(64) Tracks tracks;
      send(input, first, tracks);
      receive(input, first, tracks, received);
    }
  }

  static void send(const TrackInput& input, int first, Tracks& tracks) {
    for (int track = 0; track < input.track_count; ++track) {
      Ops::store(tracks[track].data(), repeat(0));
    }
    for (const ActiveCell& active : input.active) {
      const Bytes cell = Ops::load(&input.cells[active.version].values[2 * first]);
      for_each_track(input.gates, active, [&](const Gate& gate, int track) {
        const Words sent = Ops::pair_products(cell, Ops::load(&gate.sending.values[2 * first]));
        Ops::store(tracks[track].data(), Ops::add(Ops::load(tracks[track].data()), sent));
      });
    }
  }

  static void receive(const TrackInput& input, int first, const Tracks& tracks,
                      Received& received) {
    constexpr int kShift = std::countr_zero(unsigned{kReceivedOne / kCellOne});
    Words total = repeat(0);
    Words most = repeat(0);
    for (const ActiveCell& active : input.active) {
      Words sum = repeat((1 << kShift) / 2);  // which rounds
      for_each_track(input.gates, active, [&](const Gate& gate, int track) {
        const Words share =
            Ops::scale(Ops::load(tracks[track].data()), Ops::load(&gate.receiving.values[first]));
        sum = Ops::add_saturated(sum, Ops::add(share, Ops::load(&gate.biases.values[first])));
      });
      const Words clipped = Ops::clip(Ops::shift(sum, kShift), repeat(kMaxReceived));
      total = Ops::add_saturated(total, clipped);
      most = Ops::greater(most, clipped);
    }
    Ops::store(&received.total.values[first], Ops::clip(total, repeat(kMaxSignal)));
    Ops::store(&received.most.values[first], Ops::multiply(most, repeat(kSignalOne / kCellOne)));
  }

  static int value(const std::array<Head, 2>& heads, int mover, const BoardSums& sums,
                   Hidden& hidden) {
    alignas(64) std::array<std::int16_t, std::size_t{2} * kViewSummary> summary;
    summarise(heads[mover], *sums.regions, mover * kViewChannels, summary.data());
    summarise(heads[1 - mover], *sums.regions, (1 - mover) * kViewChannels, &summary[kViewSummary]);
    copy_views(sums.received->total, mover, &summary[kFirstOfTracks], kViewSummary);
    copy_views(sums.received->most, mover, &summary[kFirstOfTracks + kTrackChannels], kViewSummary);

    const Head& head = heads[mover];
    alignas(64) Hidden second;
    apply(head.first, summary.data(), 0, hidden.data());
    apply(head.second, hidden.data(), 0, second.data());
    std::int32_t sum = head.value.biases[0];
    for (int i = 0; i < kHiddenSize; ++i) sum += head.value.weights[i] * second[i];
    return (sum + kWeightOne / 2) >> kWeightShift;
  }

  // Puts the two views `stride` apart, and swaps them if White is to move.
  template <class BothViews>
  static void copy_views(const BothViews& from, int mover, std::int16_t* to, std::size_t stride) {
    for (std::size_t view = 0; view < 2; ++view) {
      std::memcpy(&to[view * stride], &from.values[from.values.size() / 2 * (view ^ mover)],
                  sizeof from / 2);
    }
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

  static void policy_weights(const Head& head, int mover, const Hidden& hidden, Factors& weights) {
    Factors mover_first;
    apply(head.policy, hidden.data(), -kMaxSignal, mover_first.values.data());
    copy_views(mover_first, mover, weights.values.data(), kViewChannels);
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

  // Training drives the sums of unwanted channels far below zero, so they must not wrap around.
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
        channels[v] =
            Ops::add_saturated(channels[v], Ops::multiply(Ops::widen(&cell.values[v * kWords]),
                                                          Ops::load(&tap.values[v * kWords])));
      }
    }
    Sums sums = Ops::repeat_sum(0);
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
