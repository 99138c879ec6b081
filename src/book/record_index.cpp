#include "book/record_index.h"

#include <algorithm>

namespace fivefold {
namespace {

constexpr std::uint64_t kRecordSizes = kMaxRecordBytes + 1;

std::uint16_t tag_of(BookKey key) {
  return static_cast<std::uint16_t>(key);
}

}  // namespace

void RecordIndex::add(const Record& record, std::uint64_t offset) {
  const bool is_in_order = offset == ordered_end_ && record.change >= Change::adds &&
                           (blocks_.empty() || record.key > last_ordered_key_);
  if (!is_in_order) {
    appended_[record.key] = offset * kRecordSizes + record.size;
    ++appended_records_;
    return;
  }
  if (ordered_records_ % kBlockRecords == 0) blocks_.push_back({record.key, offset});
  blocks_.back().tags[ordered_records_++ % kBlockRecords] = tag_of(record.key);
  ordered_end_ += record.size;
  last_ordered_key_ = record.key;
}

std::optional<RecordIndex::Stretch> RecordIndex::locate(BookKey key) const {
  if (const auto found = appended_.find(key); found != appended_.end()) {
    return Stretch{found->second / kRecordSizes,
                   static_cast<std::uint32_t>(found->second % kRecordSizes)};
  }
  const auto next = std::partition_point(
      blocks_.begin(), blocks_.end(), [&](const Block& block) { return block.first_key <= key; });
  if (next == blocks_.begin()) return std::nullopt;
  const auto& tags = next[-1].tags;
  if (std::find(tags.begin(), tags.end(), tag_of(key)) == tags.end()) return std::nullopt;
  return block(next - blocks_.begin() - 1);
}

RecordIndex::Stretch RecordIndex::block(std::size_t number) const {
  const std::uint64_t end = number + 1 < blocks_.size() ? blocks_[number + 1].offset : ordered_end_;
  return {blocks_[number].offset, static_cast<std::uint32_t>(end - blocks_[number].offset)};
}

std::vector<BookKey> RecordIndex::appended_keys() const {
  std::vector<BookKey> keys;
  keys.reserve(appended_.size());
  for (const auto& [key, place] : appended_) keys.push_back(key);
  std::sort(keys.begin(), keys.end());
  return keys;
}

std::size_t RecordIndex::memory_bytes() const {
  constexpr std::size_t kHashedBytes = 48;  // a node with its overhead, and up to two buckets
  return blocks_.size() * sizeof(Block) + appended_.size() * kHashedBytes;
}

}  // namespace fivefold
