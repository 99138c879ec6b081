#include "support/input_error.h"

#include "helpers/catch.h"

namespace fivefold {

TEST_CASE("A NUL in the user's text does not cut off the cause", "[support]") {
  const std::string name("\0a\0", 3);
  CHECK(std::string(InputError(name + ": no such cell").what()) == "?a?: no such cell");
}

}  // namespace fivefold
