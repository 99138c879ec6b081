#include "engine/memory_plan.h"
#include "engine/player.h"
#include "search/searcher.h"

namespace fivefold {
namespace {

class SearchPlayer : public Player {
 public:
  explicit SearchPlayer(SharedNnue nnue) : searcher_(std::move(nnue)) {}

  void configure(const Options& options) override {
    const MemoryPlan plan = plan_memory(options);
    if (plan.table_bytes != plan_.table_bytes) searcher_.resize_table(plan.table_bytes);
    if (plan.threads != plan_.threads) searcher_.set_thread_count(plan.threads);
    searcher_.set_nnue(options.weights);
    plan_ = plan;
  }

  void forget() override { searcher_.clear(); }

  Report choose(const Situation& situation, const Limits& limits, const std::atomic<bool>& stop,
                const Reporter& reporter) override {
    return searcher_.search(situation, limits, stop, reporter);
  }

 private:
  Searcher searcher_;
  MemoryPlan plan_;
};

}  // namespace

std::unique_ptr<Player> make_search_player(SharedNnue nnue) {
  return std::make_unique<SearchPlayer>(std::move(nnue));
}

}  // namespace fivefold
