#include "cli/game_flags.h"

namespace fivefold {

void add_game_flags(Flags& flags, GameKind& kind) {
  flags.add("--rule NAME", kRuleHelp + (" (default " + std::string(rule_name(kind.rule)) + ")"),
            [&kind](const std::string& text) { kind.rule = parse_rule(text); });
  flags.add("--size N", kSizeHelp + (" (default " + std::to_string(kind.width) + ")"),
            [&kind](const std::string& text) { kind.set_size(text); });
}

}  // namespace fivefold
