#include "eval/filter.h"

namespace fivefold {

Filter::Filter(const LineTable& table) : pairs_(table.windows().count()) {
  for (std::size_t number = 0; number < pairs_.size(); ++number) {
    const auto window = static_cast<Window>(number);
    const std::uint32_t slots = table.windows().to_bits(window);
    constexpr auto kBoth = static_cast<unsigned>(Slot::empty);
    std::array passing = {kBoth, kBoth};  // for each side, the colours whose runs get this far
    for (int i = 0; i < 2 * kFilterReach; ++i) {
      const unsigned slot = slots >> (2 * (kReach + offset_at(i))) & kBoth;
      passing[i % 2] &= slot;
      if (slot != kBoth) continue;
      const auto shape = [&](Colour colour) {
        const bool passes = (passing[i % 2] & static_cast<unsigned>(slot_of(colour))) != 0;
        return static_cast<int>(passes ? table.shape(window, colour) : Shape::dead);
      };
      pairs_[number][i] =
          static_cast<std::uint8_t>(shape(Colour::black) * kShapeCount + shape(Colour::white));
    }
  }
}

}  // namespace fivefold
