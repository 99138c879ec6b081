// What a call works with.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>

#include "analysis/analyst.h"
#include "book/game_batch.h"
#include "engine/player.h"
#include "service/request.h"
#include "solver/solver.h"

namespace fivefold {

constexpr std::size_t kMostHashMb = 65'536;

struct ServiceSettings {
  std::size_t hash_mb = 128;  // for each of playing, analysing and solving
  int threads = 1;
  SharedNnue nnue = built_in_nnue();
  std::uint64_t seed = 0;  // varies the first stones of an opening, and play below full strength
};

// The games that the explorer has been given, by the description of their kind.
using ExploredGames = std::map<std::string, GameBatch>;

// What outlasts a call: the searchers with their hash tables, and the explorer's games.
class Workbench {
 public:
  explicit Workbench(const ServiceSettings& settings);

  const SharedNnue& nnue() const { return settings_.nnue; }
  std::size_t table_bytes() const { return settings_.hash_mb << 20; }
  Random& random() { return random_; }
  Analyst& analyst() { return analyst_; }
  Solver& solver() { return solver_; }
  Player& player(int strength);
  ExploredGames& explored() { return explored_; }

  // A rule's network takes longer to arrange than a short search, and lasts only while it is held.
  void keep_network(Rule rule) { networks_[index_of(rule)] = settings_.nnue->network(rule); }

 private:
  ServiceSettings settings_;
  Random random_;
  Analyst analyst_;
  Solver solver_;
  std::unique_ptr<Player> player_;
  ExploredGames explored_;
  std::array<std::shared_ptr<const Network>, kRules.size()> networks_;
};

using ProgressListener = std::function<void(const Json&)>;

struct Job {
  const Json& request;
  Workbench& workbench;
  const std::atomic<bool>& stop;
  const ProgressListener& progress;  // may be empty

  // From the keys time_ms, depth and nodes. With none of them, a second.
  Effort effort() const;
};

// For work that has no answer until all of it is done.
struct Stopped : std::runtime_error {
  Stopped() : std::runtime_error("stopped") {}
};

}  // namespace fivefold
