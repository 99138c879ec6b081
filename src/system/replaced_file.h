#pragma once

#include <filesystem>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "system/output_file.h"

namespace fivefold {

// A file that appears whole or not at all. Until `commit`, any older one stays as it is.
class ReplacedFile {
 public:
  static constexpr std::string_view kDraftSuffix = ".part";

  explicit ReplacedFile(std::filesystem::path path);
  ~ReplacedFile();
  ReplacedFile(const ReplacedFile&) = delete;
  ReplacedFile& operator=(const ReplacedFile&) = delete;

  void write(std::string_view text);
  void commit();

  // For what cannot be made again: the older file stays until the new one is on the disk. Its
  // permissions are kept.
  void commit_durably();

 private:
  std::filesystem::path path_;
  std::filesystem::path draft_path_;
  std::optional<OutputFile> draft_;
  std::string buffer_;
};

void replace_file(const std::filesystem::path& path, std::string_view text);

// For a command's output file, named by `flag`; an empty path means none. Call it before the long
// work, so that a bad path is known at once. Throws InputError if the file exists.
void open_new_file(std::optional<ReplacedFile>& file, const std::string& path,
                   const std::string& flag);

// Throws InputError if two of a command's output files are the same. An empty path means none.
void require_different_files(std::initializer_list<std::string> paths);

}  // namespace fivefold
