#include "game/game_kind.h"

#include "support/text.h"

namespace fivefold {

void GameKind::set_size(const std::string& text) {
  const std::size_t cross = to_lower(text).find('x');
  const std::string second = cross == std::string::npos ? text : text.substr(cross + 1);
  width = static_cast<int>(integer_in_range(text.substr(0, cross), kMinSide, kMaxSide));
  height = static_cast<int>(integer_in_range(second, kMinSide, kMaxSide));
}

std::string GameKind::description() const {
  return std::string(rule_name(rule)) + " " + std::to_string(width) + "x" + std::to_string(height);
}

}  // namespace fivefold
