// Finished reviews in a file, so that a run that is killed loses only the games in progress.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "support/json.h"
#include "system/file_lock.h"
#include "system/output_file.h"

namespace fivefold {

// Any thread may use it.
class ReviewStore {
 public:
  // Creates the file if need be. Throws InputError if it is some other file, FileInUse, or
  // std::runtime_error if it cannot be written.
  explicit ReviewStore(const std::filesystem::path& path);

  bool has(std::uint64_t key) const { return earlier_.contains(key); }
  // One that it had when it was opened.
  Json earlier(std::uint64_t key) const { return Json::parse(earlier_.at(key)); }

  void add(std::uint64_t key, const Json& review);

 private:
  std::optional<FileLock> lock_;
  std::optional<OutputFile> file_;
  std::map<std::uint64_t, std::string> earlier_;
  std::mutex mutex_;
};

// For keys: the same for the same text, in every release.
std::uint64_t fingerprint_of_text(std::string_view text);

}  // namespace fivefold
