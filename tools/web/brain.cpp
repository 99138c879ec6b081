#include "tools/web/brain.h"

#include <algorithm>
#include <sstream>

namespace fivefold {
namespace {

// A block has not reached its DONE. Its request has changed nothing yet, and starts over later.
struct MoreLinesNeeded : std::exception {};

}  // namespace

void FedBrain::feed(const std::string& text) {
  std::stringbuf bytes(text);
  LineReader reader(bytes);
  while (std::optional<InputLine> line = reader.next()) lines_.push_back(std::move(*line));
  update_hurry();
}

bool FedBrain::answer() {
  try {
    while (session_.answer_next()) {
      lines_.erase(lines_.begin(), lines_.begin() + static_cast<std::ptrdiff_t>(taken_));
      taken_ = 0;
    }
    return false;
  } catch (const MoreLinesNeeded&) {
    taken_ = 0;
    return true;
  }
}

std::optional<InputLine> FedBrain::take() {
  if (taken_ == lines_.size()) throw MoreLinesNeeded();
  if (means_end(lines_[taken_])) return std::nullopt;
  ++taken_;
  update_hurry();
  return lines_[taken_ - 1];
}

void FedBrain::update_hurry() {
  hurry_ =
      std::any_of(lines_.begin() + static_cast<std::ptrdiff_t>(taken_), lines_.end(),
                  [](const InputLine& line) { return means_end(line) || means_move_now(line); });
}

}  // namespace fivefold
