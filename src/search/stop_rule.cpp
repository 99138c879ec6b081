#include "search/stop_rule.h"

#include <algorithm>
#include <cassert>

#include "system/yield.h"

namespace fivefold {

int StopRule::grant_nodes(int visited) {
  assert(visited >= 0);
  constexpr std::uint64_t kGrant = 256;
  // Under a millisecond's work, which no manager notices, makes an instant move a sensible one.
  constexpr std::uint64_t kFewestNodes = 300;
  yield_to_host();
  const std::uint64_t nodes = nodes_ += visited;
  const bool is_due = stop_ || (limits_.time && elapsed() >= limits_.time->maximum);
  if (finished_ || (is_due && nodes >= kFewestNodes)) return 0;
  if (limits_.max_nodes == 0) return kGrant;
  return static_cast<int>(std::min(kGrant, limits_.max_nodes - std::min(nodes, limits_.max_nodes)));
}

Milliseconds StopRule::elapsed() const {
  return limits_.elapsed();
}

}  // namespace fivefold
