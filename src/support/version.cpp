#include "support/version.h"

namespace fivefold {

std::string_view version() {
  return FIVEFOLD_VERSION;
}

}  // namespace fivefold
