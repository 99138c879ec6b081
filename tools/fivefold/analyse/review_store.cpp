#include "tools/fivefold/analyse/review_store.h"

#include <charconv>

#include "support/bytes.h"
#include "support/text.h"
#include "support/text_file.h"

namespace fivefold {
namespace {

constexpr std::string_view kStoreHeader = "fivefold-reviews 1\n";
constexpr std::size_t kMaxStoreBytes = std::size_t{1} << 30;

// The key, the review and a checksum of both.
std::string stored_line(std::uint64_t key, std::string_view review) {
  const std::string line = std::to_string(key) + " " + std::string(review);
  return line + " " + std::to_string(checksum(line));
}

}  // namespace

ReviewStore::ReviewStore(const std::filesystem::path& path) {
  const std::string text =
      std::filesystem::exists(path) ? read_text_file(path, kMaxStoreBytes) : "";
  if (!text.starts_with(kStoreHeader) && !kStoreHeader.starts_with(text)) {
    throw InputError(to_string(path) + " is not a file of reviews that this Fivefold can keep");
  }
  try {
    lock_.emplace(path);
  } catch (const FileInUse&) {
    throw FileInUse(to_string(path) + " is in use: these games are being reviewed already");
  }
  // A line that is cut short or damaged is passed over, and its game is reviewed again.
  for (const std::string_view line : split(text, '\n')) {
    std::uint64_t key = 0;
    std::from_chars(line.data(), line.data() + line.size(), key);
    const std::size_t start = line.find(' ') + 1;
    const std::string_view review = line.substr(start, line.rfind(' ') - start);
    if (line == stored_line(key, review)) earlier_[key] = review;
  }
  file_.emplace(path, OutputFile::Mode::append);
  if (text.size() < kStoreHeader.size()) {
    file_->write(kStoreHeader.substr(text.size()));
  } else if (!text.ends_with('\n')) {
    file_->write("\n");
  }
}

void ReviewStore::add(std::uint64_t key, const Json& review) {
  const std::string line = stored_line(key, review.dump()) + "\n";
  const std::lock_guard lock(mutex_);
  if (file_) file_->write(line);
}

std::uint64_t fingerprint_of_text(std::string_view text) {
  std::uint64_t sum = text.size();
  for (const char byte : text) sum = scramble(sum + static_cast<unsigned char>(byte));
  return sum;
}

}  // namespace fivefold
