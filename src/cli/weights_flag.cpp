#include "cli/weights_flag.h"

#include "support/text_file.h"

namespace fivefold {

void add_weights_flag(Flags& flags, SharedNnue& nnue) {
  flags.add("--weights FILE", "a network from fivefold-train (default: the built-in one)",
            [&nnue](const std::string& path) { nnue = read_nnue(to_path(path)); });
}

}  // namespace fivefold
