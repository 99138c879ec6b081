#include "book/sorted_records.h"

#include <algorithm>
#include <iterator>

namespace fivefold {
namespace {

using Landmark = std::pair<BookKey, std::uint64_t>;

// The first record from `offset` on. It is known by its two checks.
std::optional<Landmark> next_landmark(std::uint64_t offset, const SortedRecords::Read& read) {
  constexpr std::size_t kUsualWindow = 512;
  for (const std::size_t window : {kUsualWindow, 2 * kMaxRecordBytes}) {
    const std::string bytes = read(offset, window);
    for (std::size_t at = 0; at < bytes.size(); ++at) {
      const Record record = read_record(std::string_view(bytes).substr(at));
      if (record.state == Record::State::whole) return Landmark(record.key, offset + at);
    }
  }
  return std::nullopt;
}

}  // namespace

RecordIndex::Stretch SortedRecords::locate(BookKey key, const Read& read) {
  constexpr std::uint64_t kShortStretch = 4096;
  constexpr double kLeastShare = 1.0 / 16;  // keys are not spread evenly, so every probe must gain
  const auto above = landmarks_.upper_bound(key);
  Landmark low(0, kBookHeaderBytes);
  Landmark high(UINT64_MAX, end_);
  if (above != landmarks_.begin()) low = *std::prev(above);
  if (above != landmarks_.end()) high = *above;
  while (high.second - low.second > kShortStretch) {
    const double share =
        static_cast<double>(key - low.first) / (static_cast<double>(high.first - low.first) + 1);
    const double step = std::clamp(share, kLeastShare, 1 - kLeastShare) *
                        static_cast<double>(high.second - low.second);
    const auto found = next_landmark(low.second + static_cast<std::uint64_t>(step), read);
    if (!found || found->second >= high.second) break;
    if (found->first <= low.first || found->first >= high.first) break;
    landmarks_.insert(*found);
    (found->first <= key ? low : high) = *found;
  }
  const std::uint64_t size = std::min<std::uint64_t>(high.second - low.second, UINT32_MAX);
  return {low.second, static_cast<std::uint32_t>(size)};
}

}  // namespace fivefold
