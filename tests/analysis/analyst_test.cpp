#include "analysis/analyst.h"

#include "helpers/catch.h"

namespace fivefold {

TEST_CASE("Searches that share a limit get only the time that is left of it", "[analysis]") {
  const Effort effort = {.time_ms = 1000, .depth = 7};
  Limits shared = effort.limits();
  shared.start -= Milliseconds(400);
  CHECK(effort.within(shared).time_ms <= 600);
  CHECK(effort.within(shared).depth == 7);

  shared.start -= Milliseconds(1000);
  CHECK(effort.within(shared).time_ms == 1);  // 0 would be no limit at all
  CHECK(Effort().within(Limits()).time_ms == 0);
}

}  // namespace fivefold
