#include "engine/memory_plan.h"

#include "helpers/catch.h"
#include "helpers/options.h"

namespace fivefold {

TEST_CASE("The memory limit overrides the table size and the threads", "[engine]") {
  constexpr std::size_t kMebibyte = std::size_t{1} << 20;
  CHECK(plan_memory({}).table_bytes == 128 * kMebibyte);
  CHECK(plan_memory(options_with({{"hash_size", "4096"}})).table_bytes == 4 * kMebibyte);
  CHECK(plan_memory(options_with({{"max_memory", "367001600"}})).table_bytes == 328 * kMebibyte);
  CHECK(plan_memory(options_with({{"max_memory", "2147483647"}})).table_bytes == 512 * kMebibyte);
  CHECK(plan_memory(options_with({{"max_memory", "1"}})).table_bytes == kMebibyte / 4);

  const MemoryPlan tight = plan_memory(
      options_with({{"max_memory", "33554432"}, {"hash_size", "999999"}, {"thread_num", "64"}}));
  CHECK(tight.threads == 3);
  CHECK(tight.table_bytes == 6 * kMebibyte);
}

}  // namespace fivefold
