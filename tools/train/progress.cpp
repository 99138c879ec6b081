#include "tools/train/progress.h"

#include <algorithm>
#include <cmath>

namespace fivefold {

bool Progress::is_due() {
  if (Clock::now() - latest_ < interval_) return false;
  latest_ = Clock::now();
  return true;
}

std::int64_t Progress::per_second(double count) const {
  return std::llround(count / seconds());
}

std::string Progress::time_left(std::int64_t reached) const {
  const auto done = static_cast<double>(std::max<std::int64_t>(reached - first_, 1));
  return rough_duration(seconds() / done *
                        static_cast<double>(std::max<std::int64_t>(end_ - reached, 0))) +
         " left";
}

std::string rough_duration(double seconds) {
  const std::int64_t minutes = std::llround(std::ceil(seconds / 60));
  const std::string rest = std::to_string(minutes % 60) + " min";
  if (minutes < 60) return rest;
  return std::to_string(minutes / 60) + (minutes % 60 < 10 ? " h 0" : " h ") + rest;
}

}  // namespace fivefold
