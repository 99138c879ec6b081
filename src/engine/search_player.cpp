#include "engine/memory_plan.h"
#include "engine/player.h"
#include "search/searcher.h"

namespace fivefold {
namespace {

class SearchPlayer : public Player {
 public:
  void configure(const Options& options) override {
    const MemoryPlan plan = plan_memory(options);
    if (plan.table_bytes != plan_.table_bytes) searcher_.resize_table(plan.table_bytes);
    if (plan.threads != plan_.threads) searcher_.set_thread_count(plan.threads);
    plan_ = plan;
  }

  void forget() override { searcher_.clear(); }

  Report choose(const Situation& situation, const Limits& limits, const std::atomic<bool>& stop,
                const Reporter& reporter) override {
    Report report = searcher_.search(situation, limits, stop, reporter);
    const bool cut_short = stop || (limits.time && report.elapsed >= limits.time->maximum);
    const bool blind = cut_short && report.depth > 0 && report.nodes < kGlanceNodes;
    return blind ? glance(situation, limits) : report;
  }

 private:
  // Under a millisecond's work, which no manager notices, makes an instant move a sensible one.
  static constexpr std::uint64_t kGlanceNodes = 400;

  Report glance(const Situation& situation, Limits limits) {
    const std::atomic<bool> never = false;
    limits.time.reset();
    if (limits.max_nodes == 0 || limits.max_nodes > kGlanceNodes) limits.max_nodes = kGlanceNodes;
    return searcher_.search(situation, limits, never);
  }

  Searcher searcher_;
  MemoryPlan plan_;
};

}  // namespace

std::unique_ptr<Player> make_search_player() {
  return std::make_unique<SearchPlayer>();
}

}  // namespace fivefold
