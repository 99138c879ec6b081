#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <unordered_map>
#include <vector>

#include "book/format.h"

namespace fivefold {

// Where each position's last record lies in a book's file.
//
// A tidy book has its records in the order of their keys, and three bytes of memory for each then
// do: the index knows where every sixteenth starts, and 16 bits of each key. Whatever was appended
// out of order is in a hash table.
class RecordIndex {
 public:
  // Some whole records.
  struct Stretch {
    std::uint64_t offset;
    std::uint32_t size;
  };

  // In the order of the file.
  void add(const Record& record, std::uint64_t offset);

  // The key's last record, if it has one, lies in this.
  std::optional<Stretch> locate(BookKey key) const;

  // Of those that are in order.
  std::size_t block_count() const { return blocks_.size(); }
  Stretch block(std::size_t number) const;

  // Of those that are not, from the least up.
  std::vector<BookKey> appended_keys() const;

  std::int64_t appended_records() const { return appended_records_; }
  std::size_t memory_bytes() const;

 private:
  static constexpr std::size_t kBlockRecords = 16;

  struct Block {
    BookKey first_key;
    std::uint64_t offset;
    std::array<std::uint16_t, kBlockRecords> tags{};
  };

  std::deque<Block> blocks_;
  std::size_t ordered_records_ = 0;
  std::uint64_t ordered_end_ = kBookHeaderBytes;
  BookKey last_ordered_key_ = 0;
  std::unordered_map<BookKey, std::uint64_t> appended_;  // the offset and the size, in one number
  std::int64_t appended_records_ = 0;
};

}  // namespace fivefold
