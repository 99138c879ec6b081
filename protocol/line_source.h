#pragma once

#include <atomic>
#include <optional>

#include "protocol/line_reader.h"

namespace fivefold {

// The manager's lines, and word of those that are waiting, which can end a running search.
class LineSource {
 public:
  virtual ~LineSource() = default;

  // The next line. Nothing once END or the end of input is reached.
  virtual std::optional<InputLine> take() = 0;

  // Set while the line last taken should be answered at once.
  virtual const std::atomic<bool>& hurry() const = 0;

  // Set while take() would not wait, and so there is no time to ponder.
  virtual const std::atomic<bool>& has_news() const = 0;
};

bool means_end(const InputLine& line);
bool means_move_now(const InputLine& line);

}  // namespace fivefold
