#include "solver/proof_table.h"

#include <algorithm>
#include <cstring>
#include <new>
#include <span>
#include <utility>

namespace fivefold {
namespace {

// A proved entry is needed again when the proof is written out.
std::pair<bool, std::uint32_t> worth_of(const ProofEntry& entry) {
  return {entry.plies != 0, entry.work};
}

}  // namespace

ProofTable::ProofTable(std::size_t bytes)
    : most_buckets_(std::max<std::size_t>(bytes / (kBucketSize * sizeof(ProofEntry)), 1)) {
  grow();
}

ProofEntry* ProofTable::bucket_of(std::uint64_t key) const {
  return static_cast<ProofEntry*>(memory_.get()) +
         ((key >> 32) * bucket_count_ >> 32) * kBucketSize;
}

const ProofEntry* ProofTable::find(std::uint64_t key) const {
  for (const ProofEntry& entry : std::span(bucket_of(key), kBucketSize)) {
    if (entry.key == key) return &entry;
  }
  return nullptr;
}

ProofEntry& ProofTable::claim(std::uint64_t key) {
  if (claimed_ > bucket_count_ && bucket_count_ < most_buckets_) grow();
  ProofEntry* cheapest = bucket_of(key);
  for (ProofEntry& entry : std::span(cheapest, kBucketSize)) {
    if (entry.key == key) return entry;
    if (worth_of(entry) < worth_of(*cheapest)) cheapest = &entry;
  }
  ++claimed_;
  *cheapest = {};
  cheapest->key = key;
  return *cheapest;
}

// Most positions are settled with a small table, and a large one would cost them a page fault for
// every node.
void ProofTable::grow() {
  constexpr std::size_t kFirstBuckets = 1024;
  const std::size_t count = std::min(std::max(8 * bucket_count_, kFirstBuckets), most_buckets_);
  const std::size_t bytes = count * kBucketSize * sizeof(ProofEntry);
  VirtualMemory memory = allocate_virtual_memory(bytes);
  if (!memory) {
    if (!memory_) throw std::bad_alloc();
    most_buckets_ = bucket_count_;
    return;
  }
  // The old entries reach nearly every page. One that is read before it is written takes two page
  // faults, and the second interrupts every other thread.
  prefer_large_pages(memory);
  std::memset(memory.get(), 0, bytes);
  std::swap(memory, memory_);
  const std::span old(static_cast<const ProofEntry*>(memory.get()), bucket_count_ * kBucketSize);
  bucket_count_ = count;
  claimed_ = 0;
  for (const ProofEntry& entry : old) {
    if (entry.work != 0) claim(entry.key) = entry;
  }
}

}  // namespace fivefold
