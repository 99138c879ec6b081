#include "support/text_file.h"
#include "system/handle_windows.h"
#include "system/output_file.h"

namespace fivefold {

struct OutputFile::State {
  std::string failure;
  Handle file;
};

OutputFile::OutputFile(const std::filesystem::path& path, Mode mode)
    : state_(std::make_unique<State>()) {
  state_->failure = "cannot write " + to_string(path);
  state_->file.reset(CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ, nullptr,
                                 mode == Mode::replace ? CREATE_ALWAYS : OPEN_ALWAYS,
                                 FILE_ATTRIBUTE_NORMAL, nullptr));
  if (!state_->file.is_open() && GetLastError() == ERROR_SHARING_VIOLATION) {
    throw std::runtime_error(to_string(path) + " is in use by another program");
  }
  if (!state_->file.is_open() || !SetFilePointerEx(state_->file.get(), {}, nullptr, FILE_END)) {
    throw_last_error(state_->failure);
  }
}

OutputFile::~OutputFile() = default;

void OutputFile::write(std::string_view bytes) {
  for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
    const auto size = static_cast<DWORD>(bytes.size());
    if (!WriteFile(state_->file.get(), bytes.data(), size, &count, nullptr)) {
      throw_last_error(state_->failure);
    }
  }
}

void OutputFile::sync() {
  if (!FlushFileBuffers(state_->file.get())) throw_last_error(state_->failure);
}

void OutputFile::truncate(std::uint64_t size) {
  LARGE_INTEGER position{};
  position.QuadPart = static_cast<LONGLONG>(size);
  if (!SetFilePointerEx(state_->file.get(), position, nullptr, FILE_BEGIN) ||
      !SetEndOfFile(state_->file.get())) {
    throw_last_error(state_->failure);
  }
}

}  // namespace fivefold
