#include "embedded/embedded_array.h"
#include "embedded/embedded_sample.h"
#include "helpers/boards.h"
#include "helpers/catch.h"
#include "support/text_file.h"

namespace fivefold {

TEST_CASE("An embedded file keeps its bytes and is aligned for vector loads", "[support]") {
  const std::string_view bytes = GENERATE(embedded::embedded_sample(), embedded::embedded_array());
  CHECK(std::string(bytes) == read_file(test_data("embedded-sample.bin"), 1000));
  CHECK(reinterpret_cast<std::uintptr_t>(bytes.data()) % 64 == 0);
}

}  // namespace fivefold
