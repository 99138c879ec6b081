#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace fivefold {

// Says when a line of progress is due, how fast the work has gone and how long it will still take.
class Progress {
 public:
  // The work runs from `first`, where an earlier run may have left it, up to `end`.
  Progress(std::int64_t first, std::int64_t end, std::chrono::seconds interval)
      : first_(first), end_(end), interval_(interval) {}

  bool is_due();
  std::int64_t per_second(double count) const;

  // As in "2 h 05 min left".
  std::string time_left(std::int64_t reached) const;

 private:
  using Clock = std::chrono::steady_clock;

  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

  std::int64_t first_;
  std::int64_t end_;
  std::chrono::seconds interval_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point latest_ = start_;
};

// Rounded up to minutes, as in "2 h 05 min".
std::string rough_duration(double seconds);

}  // namespace fivefold
