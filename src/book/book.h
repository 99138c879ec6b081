// Positions kept between sittings, in one file. Only an index is held in memory.
//
// A change is one appended record, so a kill or a full disk can cut short only that. Now and then
// the file is written anew in order, beside the old one, which it replaces once it is on the disk.
// Games are added in that way alone, so that each is counted in all its positions or in none.
#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "book/game_batch.h"
#include "book/record_index.h"
#include "book/sorted_records.h"
#include "system/file_lock.h"
#include "system/output_file.h"

namespace fivefold {

constexpr std::int64_t kMaxBookPositions = 50'000'000;

// Whether the file starts as a book does.
bool holds_a_book(const std::filesystem::path& path);

// For one thread at a time. What cannot be read throws InputError with the file's name, and what
// cannot be written std::runtime_error.
class Book {
 public:
  // For reading. It sees the book as it is now, whatever another program adds later.
  explicit Book(const std::filesystem::path& path);

  // For a few calls of find(). A large book opens at once, since only what is read is checked.
  struct Skim {
    std::uint64_t from_bytes = std::uint64_t{4} << 20;  // a smaller book is read whole
  };
  Book(const std::filesystem::path& path, Skim skim);

  // For writing. It is created if there is none, and refused if it is for another game.
  Book(const std::filesystem::path& path, const GameKind& kind);

  // For reading what is left. `assumed` counts only if the header is damaged, and then is needed.
  struct Salvage {
    std::optional<GameKind> assumed;
  };
  Book(const std::filesystem::path& path, Salvage salvage);

  const std::string& name() const { return name_; }
  const GameKind& kind() const { return kind_; }
  std::int64_t size() const { return totals_.positions; }
  std::int64_t games() const { return totals_.games; }
  std::size_t memory_bytes() const { return index_.memory_bytes(); }

  // What a salvage passed over.
  const std::vector<std::string>& damage() const { return damage_; }

  // Throws InputError unless the book is for this game.
  void require_kind(const GameKind& kind) const;

  // Throws InputError if another file has been copied over it.
  void require_same_file();

  std::optional<BookEntry> find(BookKey key);
  void for_each(const std::function<void(BookKey, const BookEntry&)>& visit);

  bool has_game(BookKey key) { return find_encoded(key, Change::adds_game).has_value(); }
  void for_each_game(const std::function<void(PlayedGame&&)>& visit);

  // Keeps other writers out from now on. The changes below call it. Throws FileInUse.
  void start_writing();

  // `change` gets an empty entry if the position is new.
  void update(BookKey key, const std::function<void(BookEntry&)>& change);
  void erase(BookKey key);

  // It must have none of them yet.
  void add_games(GameBatch& batch);

  // Puts all changes on the disk, and the file in order if that is worth it.
  void save();

 private:
  using RecordVisitor = std::function<void(const Record&)>;

  void load();
  void read_header();
  bool read_totals();
  void read_records(std::uint64_t from);
  void note_damage(std::uint64_t from, std::uint64_t to);
  std::string read(std::uint64_t offset, std::size_t size);
  std::optional<std::string> find_encoded(BookKey key, Change kind = Change::adds);
  void visit_record(BookKey key, const RecordVisitor& visit);
  void for_each_record(const RecordVisitor& visit);
  void for_each_record_with(GameBatch& batch, const RecordVisitor& visit);
  Record whole_record(std::string_view bytes) const;
  [[noreturn]] void refuse_changed_file() const;
  BookEntry decode(std::string_view bytes) const;
  [[noreturn]] void refuse_full_book() const;
  void lock();
  void open_journal();
  void append(BookKey key, Change change, std::string_view entry);
  void tidy();
  void write_anew(GameBatch& batch);

  std::string name_;
  std::filesystem::path path_;
  GameKind kind_;
  std::uint64_t least_bytes_ = 0;
  std::string header_;  // as it was read
  std::optional<Salvage> salvage_;
  std::vector<std::string> damage_;
  std::ifstream file_;
  RecordIndex index_;
  std::optional<SortedRecords> unindexed_;  // while it is skimmed
  BookTotals totals_;
  std::uint64_t end_ = 0;  // of the last whole record
  std::unique_ptr<FileLock> lock_;
  std::optional<OutputFile> journal_;
  std::int64_t records_left_untidy_ = 0;  // by a tidying that failed
};

}  // namespace fivefold
