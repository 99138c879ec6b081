#include <fcntl.h>

#include <system_error>

#include "support/text_file.h"
#include "system/descriptor_posix.h"
#include "system/output_file.h"

namespace fivefold {

struct OutputFile::State {
  std::string name;
  Descriptor file;

  [[noreturn]] void fail() const {
    const int error = errno;
    throw std::system_error(error, std::generic_category(), "cannot write " + name);
  }
};

OutputFile::OutputFile(const std::filesystem::path& path, Mode mode)
    : state_(std::make_unique<State>()) {
  state_->name = to_string(path);
  const int flags = O_WRONLY | O_CREAT | O_CLOEXEC | (mode == Mode::replace ? O_TRUNC : O_APPEND);
  state_->file.reset(open(path.c_str(), flags, 0666));
  if (!state_->file.is_open()) state_->fail();
}

OutputFile::~OutputFile() = default;

void OutputFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(state_->file.get(), bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (errno != EINTR) {
      state_->fail();
    }
  }
}

void OutputFile::sync() {
  if (fsync(state_->file.get()) != 0) state_->fail();
}

void OutputFile::truncate(std::uint64_t size) {
  if (ftruncate(state_->file.get(), static_cast<off_t>(size)) != 0) state_->fail();
}

}  // namespace fivefold
