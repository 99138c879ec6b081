#pragma once

#include <atomic>
#include <cstdint>

#include "search/limits.h"

namespace fivefold {

// When a search must end, shared by its threads.
class StopRule {
 public:
  StopRule(const Limits& limits, const std::atomic<bool>& stop) : limits_(limits), stop_(stop) {}

  // Adds a thread's latest nodes. Returns how many more it may visit before it asks again.
  int grant_nodes(int visited);
  void stop_all() { finished_ = true; }

  std::uint64_t nodes() const { return nodes_; }
  Milliseconds elapsed() const;

 private:
  const Limits& limits_;
  const std::atomic<bool>& stop_;
  std::atomic<bool> finished_ = false;
  std::atomic<std::uint64_t> nodes_ = 0;
};

// Counts one thread's nodes, and consults the rule often enough to be punctual.
class NodeCounter {
 public:
  explicit NodeCounter(StopRule& rule) : rule_(rule), granted_(rule.grant_nodes(0)) {}

  void count_node() {
    if (++unreported_ >= granted_) report();
  }
  void report() {
    granted_ = rule_.grant_nodes(unreported_);
    reported_ += unreported_;
    unreported_ = 0;
  }
  std::uint64_t nodes() const { return reported_ + unreported_; }

  // Once true, every score still being worked out is meaningless.
  bool stopped() const { return granted_ == 0; }

 private:
  StopRule& rule_;
  std::uint64_t reported_ = 0;
  int unreported_ = 0;
  int granted_;
};

}  // namespace fivefold
