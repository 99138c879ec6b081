#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string_view>

namespace fivefold {

// An unbuffered file that children do not inherit. Every failure throws std::runtime_error with the
// file's name and the cause.
class OutputFile {
 public:
  enum class Mode : std::uint8_t { replace, append };

  OutputFile(const std::filesystem::path& path, Mode mode);
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  void write(std::string_view bytes);

  // Waits until all that was written would survive a power cut.
  void sync();

  // Drops all but the first `size` bytes.
  void truncate(std::uint64_t size);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace fivefold
