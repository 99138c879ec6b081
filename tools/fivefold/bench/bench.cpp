#include "tools/fivefold/bench/bench.h"

#include <algorithm>
#include <array>
#include <iomanip>
#include <ostream>

#include "cli/weights_flag.h"
#include "eval/kernels/kernels.h"
#include "game/notation.h"
#include "search/searcher.h"
#include "support/input_error.h"
#include "support/text.h"

namespace fivefold {
namespace {

struct BenchPosition {
  Rule rule;
  int size;
  std::string_view moves;
};

constexpr std::array<BenchPosition, 12> kBenchPositions = {{
    {Rule::freestyle, 15, "g7b6g3f3c1e4"},
    {Rule::freestyle, 15, "k13j12j13k9g9i13"},
    {Rule::freestyle, 15, "g7b6g3f3c1e4d5e5e6d4c4f7h4i5h5h6f6d8"},
    {Rule::freestyle, 20, "e1g7h7f1e5"},
    {Rule::freestyle, 20, "e15d18f14d19b18e14e19"},
    {Rule::freestyle, 20, "o5k7h5l2"},
    {Rule::standard, 15, "m10l9g8j11k10"},
    {Rule::standard, 15, "h7g5i1f3b6a6f6"},
    {Rule::renju, 15, "m9l8f8m7l9e9g6"},
    {Rule::renju, 15, "h14k13l9n11j8k9i14"},
    {Rule::caro, 15, "e13d10e10g10f10"},
    {Rule::caro_overline, 15, "n7n2o1l2"},
}};

Kernels kernels_named(const std::string& name) {
  for (const Kernels& kernels : available_kernels()) {
    if (kernels.name == to_lower(name)) return kernels;
  }
  throw InputError("no kernels named " + quote(name) + " run on this machine");
}

Report search_afresh(Searcher& searcher, const BenchPosition& position, int depth) {
  Game game(position.rule, position.size, position.size);
  game.play_all(parse_moves(position.moves));
  searcher.clear();
  Limits limits;
  limits.max_depth = depth;
  return searcher.search(situation_of(game), limits, std::atomic<bool>());
}

void print_row(std::ostream& out, const BenchPosition& position, const Report& report) {
  out << std::left << std::setw(14) << rule_name(position.rule) << std::setw(4) << position.size
      << std::setw(4) << format_cell(report.best[0].moves[0]) << std::right << std::setw(6)
      << format_score(report.best[0].score) << std::setw(11) << report.nodes << "  "
      << position.moves << std::endl;
}

}  // namespace

int run_bench(const Arguments& arguments, Console& console) {
  int depth = 14;
  int threads = 1;
  Flags flags(
      "Usage: fivefold bench [FLAGS]\n\n"
      "Searches fixed positions. With one thread the signature, their node count, is the same on\n"
      "every machine, and changes only when the engine's play does.");
  flags.add_integer("--depth N", "plies to search", depth, 1, 40);
  flags.add_integer("--threads N", "search threads", threads, 1, 256);
  Kernels kernels = available_kernels().back();
  flags.add("--kernels NAME", "scalar, avx2, avx512 or neon (default: the fastest that runs here)",
            [&](const std::string& name) { kernels = kernels_named(name); });
  SharedNnue nnue = built_in_nnue();
  add_weights_flag(flags, nnue);
  flags.parse_flags_only(arguments);

  Searcher searcher(nnue);
  searcher.resize_table(std::size_t{16} << 20);
  searcher.set_thread_count(threads);
  searcher.set_kernels(kernels);
  std::uint64_t nodes = 0;
  Milliseconds elapsed{};
  for (const BenchPosition& position : kBenchPositions) {
    const Report report = search_afresh(searcher, position, depth);
    print_row(console.out, position, report);
    nodes += report.nodes;
    elapsed += report.elapsed;
  }
  const auto milliseconds = static_cast<std::uint64_t>(std::max(elapsed, Milliseconds(1)).count());
  console.out << "\nkernels " << kernels.name << "\nsignature " << nodes << "\ntime "
              << milliseconds << "\nnps " << nodes * 1000 / milliseconds << '\n';
  return kExitSuccess;
}

}  // namespace fivefold
