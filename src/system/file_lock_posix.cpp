#include <fcntl.h>
#include <sys/file.h>

#include <system_error>

#include "support/text_file.h"
#include "system/descriptor_posix.h"
#include "system/file_lock.h"

namespace fivefold {

struct FileLock::State {
  Descriptor file;
};

FileLock::FileLock(const std::filesystem::path& path) : state_(std::make_unique<State>()) {
  const std::string name = to_string(path);
  // NFS grants the lock only on a file that is open for writing.
  state_->file.reset(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
  if (!state_->file.is_open()) {
    const int error = errno;
    throw std::system_error(error, std::generic_category(), "cannot write " + name);
  }
  is_held_ = flock(state_->file.get(), LOCK_EX | LOCK_NB) == 0;
  if (!is_held_ && errno == EWOULDBLOCK) throw FileInUse(name + " is in use by another program");
}

FileLock::~FileLock() = default;

}  // namespace fivefold
