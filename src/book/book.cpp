#include "book/book.h"

#include <algorithm>
#include <cassert>

#include "support/input_error.h"
#include "support/text_file.h"
#include "system/replaced_file.h"

namespace fivefold {
namespace {

bool holds_anything(const std::filesystem::path& path) {
  return std::filesystem::exists(path) &&
         !(std::filesystem::is_regular_file(path) && std::filesystem::is_empty(path));
}

// Tidying replaces the file, which must not be a link to the book.
std::filesystem::path real_path(const std::filesystem::path& path) {
  try {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path));
  } catch (const std::filesystem::filesystem_error& error) {
    throw InputError("cannot read " + to_string(path) + ": " + error.code().message());
  }
}

}  // namespace

bool holds_a_book(const std::filesystem::path& path) {
  if (!std::filesystem::is_regular_file(path)) return false;
  std::string start(kBookHeaderBytes, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return is_book(start);
}

Book::Book(const std::filesystem::path& path) : name_(to_string(path)), path_(real_path(path)) {
  load();
}

Book::Book(const std::filesystem::path& path, Skim skim)
    : name_(to_string(path)), path_(real_path(path)) {
  read_header();
  if (least_bytes_ >= skim.from_bytes && read_totals()) {
    read_records(least_bytes_);
    unindexed_.emplace(least_bytes_);
  } else {
    load();
  }
}

Book::Book(const std::filesystem::path& path, const GameKind& kind)
    : name_(to_string(path)), path_(real_path(path)), kind_(kind) {
  if (holds_anything(path_)) read_header();  // before a lock is left beside some other file
  require_kind(kind);
  lock();
  if (!holds_anything(path_)) replace_file(path_, encode_header({kind}));
  open_journal();
  require_kind(kind);
}

Book::Book(const std::filesystem::path& path, Salvage salvage)
    : name_(to_string(path)), path_(real_path(path)), salvage_(salvage) {
  load();
}

void Book::require_kind(const GameKind& kind) const {
  if (kind == kind_) return;
  throw InputError(name_ + " is a book for " + kind_.description() + ", not " + kind.description());
}

// Another program may add to a book that is only being read.
void Book::require_same_file() {
  const std::size_t found = read(end_ - 1, 2).size();
  if (read(0, kBookHeaderBytes) != header_ || found == 0 || (journal_ && found > 1)) {
    refuse_changed_file();
  }
}

void Book::load() {
  index_ = {};
  totals_ = {};
  unindexed_.reset();
  read_header();
  read_records(kBookHeaderBytes);
}

void Book::read_header() {
  file_ = {};
  file_.rdbuf()->pubsetbuf(nullptr, 0);  // every read is at a place of its own
  if (std::filesystem::is_regular_file(path_)) file_.open(path_, std::ios::binary);
  if (!file_.is_open()) {
    const bool exists = std::filesystem::exists(path_);
    throw InputError("cannot read " + name_ + (exists ? "" : ": there is no such file"));
  }
  std::optional<BookHeader> header;
  try {
    header_ = read(0, kBookHeaderBytes);
    header = decode_header(header_);
  } catch (const InputError& error) {
    throw InputError(name_ + ": " + error.what());
  }
  if (!header) {
    note_damage(0, kBookHeaderBytes);
    if (!salvage_->assumed) {
      throw InputError(name_ + " has a damaged header; say with --rule and --size what it is for");
    }
    header = {*salvage_->assumed};
    damage_.push_back(name_ + " is taken to be for " + header->kind.description());
  }
  kind_ = header->kind;
  least_bytes_ = header->least_bytes;
}

// A book that version 1 last wrote anew has none.
bool Book::read_totals() {
  const std::size_t size = kRecordFrameBytes + encode_totals({}).size();
  if (least_bytes_ < kBookHeaderBytes + size) return false;
  const std::string bytes = read(least_bytes_ - size, size);
  const Record record = read_record(bytes);
  if (record.change != Change::sums_up || record.size != size) return false;
  totals_ = decode_totals(record.entry);
  return true;
}

void Book::read_records(std::uint64_t from) {
  constexpr std::size_t kChunkBytes = kMaxRecordBytes + 1;
  std::uint64_t at = end_ = from;
  bool is_damaged = false;
  for (bool has_more = true; has_more;) {
    const std::string chunk = read(at, kChunkBytes);
    has_more = chunk.size() == kChunkBytes;
    for (std::string_view rest = chunk; !rest.empty();) {
      const Record record = read_record(rest);
      if (record.state == Record::State::cut_short && (has_more || !is_damaged)) break;
      const bool is_whole = record.state == Record::State::whole;
      if (is_whole) {
        if (is_damaged) note_damage(end_, at);
        index_.add(record, at);
        totals_.add(record.change);
        end_ = at + record.size;
      }
      is_damaged = !is_whole;
      const std::size_t step = is_whole ? record.size : 1;
      rest.remove_prefix(step);
      at += step;
    }
  }
  if (is_damaged || end_ < least_bytes_) note_damage(end_, std::max(at, least_bytes_));
}

void Book::note_damage(std::uint64_t from, std::uint64_t to) {
  constexpr std::size_t kMostNamed = 10;
  const std::string damage =
      name_ + " is damaged from byte " + std::to_string(from) + " to " + std::to_string(to);
  if (!salvage_) {
    throw InputError(damage + "; 'fivefold book import' saves the rest into a new book");
  }
  if (damage_.size() < kMostNamed) damage_.push_back(damage + ", which is left out");
}

// Fewer bytes at the end of the file.
std::string Book::read(std::uint64_t offset, std::size_t size) {
  std::string bytes(size, '\0');
  file_.clear();
  file_.seekg(static_cast<std::streamoff>(offset));
  file_.read(bytes.data(), std::ssize(bytes));
  if (file_.fail() && !file_.eof()) throw InputError("cannot read " + name_);
  bytes.resize(file_.gcount());
  return bytes;
}

Record Book::whole_record(std::string_view bytes) const {
  const Record record = read_record(bytes);
  if (record.state == Record::State::whole) return record;
  if (unindexed_) {
    throw InputError(name_ + " is damaged; 'fivefold book import' saves the rest into a new book");
  }
  refuse_changed_file();
}

void Book::refuse_changed_file() const {
  throw InputError(name_ + " has been overwritten or damaged since it was opened");
}

void Book::refuse_full_book() const {
  throw InputError(name_ + " is full at " + std::to_string(kMaxBookPositions) + " positions");
}

BookEntry Book::decode(std::string_view bytes) const {
  try {
    return decode_entry(bytes, kind_);
  } catch (const InputError& error) {
    throw InputError(name_ + ": " + error.what());
  }
}

void Book::visit_record(BookKey key, const RecordVisitor& visit) {
  std::optional<RecordIndex::Stretch> stretch = index_.locate(key);
  if (!stretch && unindexed_) {
    stretch = unindexed_->locate(key, [&](auto offset, auto size) { return read(offset, size); });
  }
  if (!stretch) return;
  const std::string bytes = read(stretch->offset, stretch->size);
  for (std::size_t at = 0; at < stretch->size;) {
    const Record record = whole_record(std::string_view(bytes).substr(at));
    if (record.key == key && record.change != Change::erases) return visit(record);
    at += record.size;
  }
}

// `kind` is `adds` for a position, however it was last changed.
std::optional<std::string> Book::find_encoded(BookKey key, Change kind) {
  std::optional<std::string> bytes;
  visit_record(key, [&](const Record& record) {
    if (std::max(record.change, Change::adds) == kind) bytes = record.entry;
  });
  return bytes;
}

std::optional<BookEntry> Book::find(BookKey key) {
  const std::optional<std::string> bytes = find_encoded(key);
  if (!bytes) return std::nullopt;
  return decode(*bytes);
}

// The last of each position and each game, in the order of the keys.
void Book::for_each_record(const RecordVisitor& visit) {
  assert(!unindexed_);
  const RecordVisitor unless_totals = [&](const Record& record) {
    if (record.change != Change::sums_up) visit(record);
  };
  const std::vector<BookKey> appended = index_.appended_keys();
  auto next = appended.begin();
  const auto visit_appended_up_to = [&](BookKey last) {
    for (; next != appended.end() && *next <= last; ++next) visit_record(*next, unless_totals);
  };
  for (std::size_t number = 0; number < index_.block_count(); ++number) {
    const RecordIndex::Stretch block = index_.block(number);
    const std::string bytes = read(block.offset, block.size);
    for (std::size_t at = 0; at < block.size;) {
      const Record record = whole_record(std::string_view(bytes).substr(at));
      visit_appended_up_to(record.key);
      if (next == appended.begin() || next[-1] != record.key) unless_totals(record);
      at += record.size;
    }
  }
  visit_appended_up_to(UINT64_MAX);
}

// The same, as if the batch's games had been added.
void Book::for_each_record_with(GameBatch& batch, const RecordVisitor& visit) {
  std::span<const GameBatch::Visit> left = batch.visits();
  const auto visit_next = [&](BookEntry entry) {
    const GameBatch::Visit first = left.front();
    std::size_t count = 1;
    while (count < left.size() && left[count].key == first.key) ++count;
    if (!first.is_whole_game) batch.count(left.first(count), entry);
    left = left.subspan(count);
    const std::string bytes =
        first.is_whole_game ? encode_game(batch.game_of(first)) : encode_entry(entry);
    visit({.key = first.key,
           .change = first.is_whole_game ? Change::adds_game : Change::adds,
           .entry = bytes});
  };
  for_each_record([&](const Record& record) {
    while (!left.empty() && left.front().key < record.key) visit_next({});
    const bool is_visited = !left.empty() && left.front().key == record.key;
    is_visited ? visit_next(decode(record.entry)) : visit(record);
  });
  while (!left.empty()) visit_next({});
}

void Book::for_each(const std::function<void(BookKey, const BookEntry&)>& visit) {
  for_each_record([&](const Record& record) {
    if (is_of_position(record.change)) visit(record.key, decode(record.entry));
  });
}

void Book::for_each_game(const std::function<void(PlayedGame&&)>& visit) {
  for_each_record([&](const Record& record) {
    if (record.change == Change::adds_game) visit(decode_game(record, kind_));
  });
}

void Book::start_writing() {
  if (journal_) return;
  if (!lock_) lock();
  open_journal();
}

// The lock has a file of its own, because tidying replaces the book's.
void Book::lock() {
  try {
    lock_ = std::make_unique<FileLock>(std::filesystem::path(path_) += ".lock");
  } catch (const FileInUse&) {
    throw FileInUse(name_ + " is in use: another program is writing to it");
  }
}

void Book::open_journal() {
  load();
  journal_.emplace(path_, OutputFile::Mode::append);
  if (std::filesystem::file_size(path_) > end_) journal_->truncate(end_);
}

void Book::update(BookKey key, const std::function<void(BookEntry&)>& change) {
  start_writing();
  const std::optional<std::string> old = find_encoded(key);
  BookEntry entry = old ? decode(*old) : BookEntry();
  change(entry);
  const std::string bytes = encode_entry(entry);
  if (bytes == old) return;
  if (!old && size() >= kMaxBookPositions) refuse_full_book();
  append(key, old ? Change::revises : Change::adds, bytes);
}

void Book::erase(BookKey key) {
  start_writing();
  if (find_encoded(key)) append(key, Change::erases, "");
}

void Book::append(BookKey key, Change change, std::string_view entry) {
  const std::string bytes = encode_record(key, change, entry);
  try {
    journal_->write(bytes);
  } catch (const std::runtime_error&) {
    journal_.reset();  // the next change starts by dropping the part that was written
    throw;
  }
  index_.add(read_record(bytes), end_);
  totals_.add(change);
  end_ += bytes.size();
  // In proportion to the book, so that the rewriting costs a constant amount for each change.
  constexpr std::int64_t kFewRecords = 30'000;
  if (index_.appended_records() - records_left_untidy_ > std::max(kFewRecords, size() / 8)) tidy();
}

void Book::save() {
  constexpr std::int64_t kHardlyAny = 1000;
  if (!journal_) return;
  journal_->sync();
  if (index_.appended_records() > std::max(kHardlyAny, size() / 100)) tidy();
}

void Book::add_games(GameBatch& batch) {
  if (batch.games() == 0) return;
  start_writing();
  try {
    write_anew(batch);
  } catch (const std::filesystem::filesystem_error& error) {
    open_journal();
    throw InputError("cannot replace " + name_ + ": " + error.code().message() +
                     ". It has lost nothing; close any program that has it open, and import again");
  }
  records_left_untidy_ = 0;
}

void Book::tidy() {
  records_left_untidy_ = 0;
  try {
    GameBatch none(kind_);
    write_anew(none);
  } catch (const std::runtime_error&) {
    // The disk has no room for a copy, or a reader holds the file. An untidy book is still whole.
    records_left_untidy_ = index_.appended_records();
    journal_.reset();
    open_journal();
  }
}

void Book::write_anew(GameBatch& batch) {
  BookHeader header = {kind_};
  BookTotals totals;
  for_each_record_with(batch, [&](const Record& record) {
    header.least_bytes += kRecordFrameBytes + record.entry.size();
    totals.add(std::max(record.change, Change::adds));
  });
  if (totals.positions > kMaxBookPositions) refuse_full_book();
  const std::string last = encode_record(kTotalsKey, Change::sums_up, encode_totals(totals));
  header.least_bytes += last.size();

  ReplacedFile draft(path_);
  draft.write(encode_header(header));
  for_each_record_with(batch, [&](const Record& record) {
    draft.write(encode_record(record.key, std::max(record.change, Change::adds), record.entry));
  });
  draft.write(last);
  journal_.reset();  // Windows replaces no file that is open
  file_.close();
  draft.commit_durably();
  open_journal();
}

}  // namespace fivefold
