#include "system/pipe_windows.h"

#include <cstdint>

namespace fivefold {

void ChildPipe::open(bool we_write, Handle& theirs) {
  constexpr DWORD kBufferBytes = 1 << 16;
  // An earlier object at this address may have left its name to a child that is still dying.
  LARGE_INTEGER now{};
  QueryPerformanceCounter(&now);
  const std::wstring name = L"\\\\.\\pipe\\fivefold-" + std::to_wstring(GetCurrentProcessId()) +
                            L"-" + std::to_wstring(reinterpret_cast<std::uintptr_t>(this)) + L"-" +
                            std::to_wstring(now.QuadPart);
  const DWORD direction = we_write ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
  pipe_.reset(CreateNamedPipeW(
      name.c_str(), direction | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
      PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, kBufferBytes, kBufferBytes, 0, nullptr));
  if (!pipe_.is_open()) throw_last_error("cannot open a pipe");

  SECURITY_ATTRIBUTES inheritable = {sizeof inheritable, nullptr, TRUE};
  const DWORD access =
      we_write ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
  theirs.reset(CreateFileW(name.c_str(), access, 0, &inheritable, OPEN_EXISTING, 0, nullptr));
  if (!theirs.is_open()) throw_last_error("cannot open a pipe");

  event_.reset(CreateEventW(nullptr, TRUE, FALSE, nullptr));
  if (!event_.is_open()) throw_last_error("cannot open a pipe");
  operation_.hEvent = event_.get();
}

void ChildPipe::close() {
  if (is_pending_) {
    // The system must be done with our buffer before it goes.
    DWORD count = 0;
    CancelIoEx(pipe_.get(), &operation_);
    GetOverlappedResult(pipe_.get(), &operation_, &count, TRUE);
    is_pending_ = false;
  }
  pipe_.reset();
}

bool ChildPipe::write(std::string_view text, DWORD wait_ms) {
  if (!is_open()) return false;
  const auto size = static_cast<DWORD>(text.size());
  is_pending_ = WriteFile(pipe_.get(), text.data(), size, nullptr, &operation_) ||
                GetLastError() == ERROR_IO_PENDING;
  DWORD count = 0;
  if (is_pending_ && WaitForSingleObject(event_.get(), wait_ms) == WAIT_OBJECT_0) {
    is_pending_ = false;
    return GetOverlappedResult(pipe_.get(), &operation_, &count, FALSE) && count == size;
  }
  close();
  return false;
}

HANDLE ChildPipe::start_read() {
  if (is_open() && !is_pending_) {
    const auto size = static_cast<DWORD>(block_.size());
    is_pending_ = ReadFile(pipe_.get(), block_.data(), size, nullptr, &operation_) ||
                  GetLastError() == ERROR_IO_PENDING;
    if (!is_pending_) close();
  }
  if (!is_open()) ResetEvent(event_.get());
  return event_.get();
}

void ChildPipe::finish_read(std::string& text) {
  if (!is_pending_ || WaitForSingleObject(event_.get(), 0) != WAIT_OBJECT_0) return;
  is_pending_ = false;
  DWORD count = 0;
  if (GetOverlappedResult(pipe_.get(), &operation_, &count, FALSE)) {
    text.append(block_.data(), count);
  } else {
    close();
  }
}

}  // namespace fivefold
