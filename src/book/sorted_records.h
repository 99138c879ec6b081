#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "book/record_index.h"

namespace fivefold {

// Finds a key without an index, by interpolation search in the part of a book that is in order.
class SortedRecords {
 public:
  using Read = std::function<std::string(std::uint64_t offset, std::size_t size)>;

  // The records lie between the header and `end`.
  explicit SortedRecords(std::uint64_t end) : end_(end) {}

  // The key's record, if it has one, lies in this.
  RecordIndex::Stretch locate(BookKey key, const Read& read);

 private:
  std::uint64_t end_;
  std::map<BookKey, std::uint64_t> landmarks_;  // the offsets of the records that were probed
};

}  // namespace fivefold
