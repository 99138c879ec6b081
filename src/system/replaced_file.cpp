#include "system/replaced_file.h"

#include <set>
#include <utility>

#include "support/input_error.h"
#include "support/text_file.h"

namespace fivefold {

ReplacedFile::ReplacedFile(std::filesystem::path path)
    : path_(std::move(path)), draft_path_(path_) {
  draft_path_ += kDraftSuffix;
  draft_.emplace(draft_path_, OutputFile::Mode::replace);
}

ReplacedFile::~ReplacedFile() {
  draft_.reset();
  std::error_code ignored;
  std::filesystem::remove(draft_path_, ignored);
}

void ReplacedFile::write(std::string_view text) {
  constexpr std::size_t kBufferBytes = 1 << 16;
  buffer_ += text;
  if (buffer_.size() < kBufferBytes) return;
  draft_->write(buffer_);
  buffer_.clear();
}

void ReplacedFile::commit() {
  draft_->write(buffer_);
  draft_.reset();
  std::filesystem::rename(draft_path_, path_);
}

void ReplacedFile::commit_durably() {
  draft_->write(std::exchange(buffer_, {}));
  draft_->sync();
  std::filesystem::permissions(draft_path_, std::filesystem::status(path_).permissions());
  commit();
}

void replace_file(const std::filesystem::path& path, std::string_view text) {
  ReplacedFile file(path);
  file.write(text);
  file.commit();
}

void open_new_file(std::optional<ReplacedFile>& file, const std::string& path,
                   const std::string& flag) {
  if (path.empty()) return;
  if (std::filesystem::exists(to_path(path))) {
    throw InputError(path + " exists already; choose another " + flag);
  }
  file.emplace(to_path(path));
}

void require_different_files(std::initializer_list<std::string> paths) {
  std::set<std::filesystem::path> seen;
  for (const std::string& path : paths) {
    if (path.empty()) continue;
    if (!seen.insert(std::filesystem::absolute(to_path(path)).lexically_normal()).second) {
      throw InputError(path + " is named for two outputs");
    }
  }
}

}  // namespace fivefold
