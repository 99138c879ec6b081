#include "tools/fivefold/match/folder.h"

#include <algorithm>
#include <fstream>

#include "records/psq.h"
#include "support/input_error.h"
#include "support/text.h"
#include "support/text_file.h"
#include "support/utf8.h"
#include "system/replaced_file.h"

namespace fivefold {
namespace {

constexpr const char* kSettingsName = "match.json";
constexpr const char* kJournalName = "games.jsonl";

void create_folder(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) throw std::runtime_error("cannot create " + to_string(path) + ": " + error.message());
}

// The lines of games.jsonl.
class JournalReader {
 public:
  explicit JournalReader(const std::filesystem::path& path) : file_(path, std::ios::binary) {
    // A runner that was killed at once may have left no file, and that means no games.
    if (!file_ && std::filesystem::exists(path))
      throw InputError(to_string(path) + ": cannot open");
  }

  // With its line end if it has one, and empty at the end of the file.
  std::string_view next_line() {
    file_.getline(buffer_.data(), kLongestLine);
    const auto size = static_cast<std::size_t>(file_.gcount());
    if (file_.bad()) throw InputError("cannot read");
    if (file_.fail() && size > 0) throw InputError("the line is longer than 2 MB");
    if (size > 0 && !file_.eof()) buffer_[size - 1] = '\n';
    position_ += size;
    return {buffer_.data(), size};
  }

  void seek(std::uint64_t offset) {
    if (offset == position_) return;
    file_.clear();
    file_.seekg(static_cast<std::streamoff>(offset));
    position_ = offset;
  }

 private:
  static constexpr int kLongestLine = 2 << 20;

  std::ifstream file_;
  std::uint64_t position_ = 0;
  std::vector<char> buffer_ = std::vector<char>(kLongestLine);
};

GameResult parse_journal_line(std::string_view line, const MatchSettings& settings) {
  return result_from_json(Json::parse(without_byte_order_mark(line)), settings);
}

}  // namespace

bool holds_a_match(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::exists(path / kSettingsName, ignored);
}

void require_unused_folder(const std::filesystem::path& path) {
  const std::string name = to_string(path);
  if (holds_a_match(path)) {
    throw InputError(name + " holds a match already; add --resume, or choose another --out");
  }
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored)) return;
  if (!std::filesystem::is_directory(path)) throw InputError(name + " is a file, not a folder");
  // A runner that was killed in its first moment leaves these.
  const std::string draft = kSettingsName + std::string(ReplacedFile::kDraftSuffix);
  for (const auto& entry : std::filesystem::directory_iterator(path)) {
    const std::filesystem::path file = entry.path().filename();
    if (file == draft || (file == kJournalName && entry.file_size() == 0)) continue;
    throw InputError(name + " is not empty; choose another --out");
  }
}

std::unique_ptr<FileLock> lock_folder(const std::filesystem::path& path) {
  create_folder(path);
  try {
    return std::make_unique<FileLock>(path / kJournalName);
  } catch (const FileInUse&) {
    throw std::runtime_error(to_string(path) + " is in use by another runner");
  }
}

MatchSettings read_match_settings(const std::filesystem::path& path) {
  if (!holds_a_match(path)) throw InputError(to_string(path) + " holds no match");
  const std::string text = read_text_file(path / kSettingsName, std::size_t{256} << 20);
  try {
    return settings_from_json(Json::parse(text));
  } catch (const InputError& error) {
    throw InputError(to_string(path / kSettingsName) + ": " + error.what());
  }
}

MatchFolder::MatchFolder(std::filesystem::path path, MatchSettings settings, Access access)
    : path_(std::move(path)), settings_(std::move(settings)), standings_(settings_) {
  if (access == Access::read) {
    read_journal();
    return;
  }
  journal_.emplace(path_ / kJournalName, OutputFile::Mode::append);
  const bool lacks_line_end = read_journal();
  journal_->truncate(journal_size_);
  if (lacks_line_end) {
    journal_->write("\n");
    ++journal_size_;
  }
  replace_file(path_ / kSettingsName, settings_to_json(settings_).dump() + "\n");
  create_folder(path_ / "games");
  for_each_game([&](const GameResult& result) { write_psq(result); });
}

// True if the last line is a whole game but lacks its line end.
bool MatchFolder::read_journal() {
  JournalReader reader(path_ / kJournalName);
  for (std::size_t number = 1;; ++number) {
    std::string_view line = "\n";
    try {
      line = reader.next_line();
      if (line.empty()) return false;
      if (!trim(line).empty()) {
        const GameResult result = parse_journal_line(line, settings_);
        if (!standings_.has(result.number)) count(result);
      }
    } catch (const InputError& error) {
      if (line.find_first_of("\r\n") == std::string_view::npos) return false;  // cut short
      throw InputError(to_string(path_ / kJournalName) + ":" + std::to_string(number) + ": " +
                       error.what());
    }
    journal_size_ += line.size();
    if (!line.ends_with('\n')) return true;
  }
}

// For the line that starts at the present end of the journal.
void MatchFolder::count(const GameResult& result) {
  standings_.add(result);
  offsets_.resize(std::max<std::size_t>(offsets_.size(), result.number + 1));
  offsets_[result.number] = journal_size_;
}

void MatchFolder::add(const GameResult& result) {
  const std::string line = result_to_json(result, settings_).dump() + "\n";
  try {
    journal_->write(line);
  } catch (const std::runtime_error&) {
    journal_->truncate(journal_size_);
    throw;
  }
  count(result);
  journal_size_ += line.size();
  write_psq(result);
}

void MatchFolder::write_psq(const GameResult& result) const {
  OutputFile(path_ / "games" / (file_stem_of_game(result.number) + ".psq"),
             OutputFile::Mode::replace)
      .write(format_psq(record_of(result, settings_)));
}

void MatchFolder::for_each_game(const std::function<void(const GameResult&)>& visit) const {
  JournalReader reader(path_ / kJournalName);
  for (int number = 1; number < static_cast<int>(offsets_.size()); ++number) {
    if (!standings_.has(number)) continue;
    reader.seek(offsets_[number]);
    visit(parse_journal_line(reader.next_line(), settings_));
  }
}

}  // namespace fivefold
