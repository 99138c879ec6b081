#include "support/text_file.h"
#include "system/file_lock.h"
#include "system/handle_windows.h"

namespace fivefold {

struct FileLock::State {
  Handle file;
};

FileLock::FileLock(const std::filesystem::path& path) : state_(std::make_unique<State>()) {
  const std::string name = to_string(path);
  const std::string failure = "cannot write " + name;
  state_->file.reset(CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                 nullptr, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr));
  if (!state_->file.is_open()) throw_last_error(failure);
  // Nobody else can read or write a locked byte, so the one taken lies far beyond any content.
  OVERLAPPED place{};
  place.OffsetHigh = 1U << 30;
  constexpr DWORD kAtOnceAndAlone = LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY;
  is_held_ = LockFileEx(state_->file.get(), kAtOnceAndAlone, 0, 1, 0, &place) != 0;
  if (!is_held_ && GetLastError() == ERROR_LOCK_VIOLATION) {
    throw FileInUse(name + " is in use by another program");
  }
}

FileLock::~FileLock() = default;

}  // namespace fivefold
