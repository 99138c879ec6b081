#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "tools/system/output_file.h"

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

 private:
  std::filesystem::path path_;
  std::filesystem::path draft_path_;
  std::optional<OutputFile> draft_;
  std::string buffer_;
};

void replace_file(const std::filesystem::path& path, std::string_view text);

}  // namespace fivefold
