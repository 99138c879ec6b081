#pragma once

#include <filesystem>
#include <memory>
#include <stdexcept>

namespace fivefold {

struct FileInUse : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A claim on a file that keeps out every other FileLock, and nothing else. The system holds it for
// this object, so it ends however the program ends, and children do not inherit it. It stays with
// the file and not with the name: do not lock one that a ReplacedFile replaces.
class FileLock {
 public:
  // Creates the file if need be, and never waits. Throws FileInUse, or std::runtime_error if the
  // file cannot be written.
  explicit FileLock(const std::filesystem::path& path);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

  // False on a file system without locks, as some network ones are. Nobody is kept out there.
  bool is_held() const { return is_held_; }

 private:
  struct State;
  std::unique_ptr<State> state_;
  bool is_held_ = false;
};

}  // namespace fivefold
