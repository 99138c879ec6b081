// Lines of text to and from one engine process, with time limits and a log.
#pragma once

#include <atomic>
#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "system/output_file.h"
#include "system/process.h"
#include "tools/fivefold/match/game_result.h"

namespace fivefold {

using Instant = std::chrono::steady_clock::time_point;

inline Instant after_ms(std::int64_t ms) {
  return std::chrono::steady_clock::now() + std::chrono::milliseconds(ms);
}
inline std::int64_t ms_since(Instant start) {
  return std::chrono::floor<std::chrono::milliseconds>(after_ms(0) - start).count();
}

// Thrown when an engine does something that loses the game.
struct Fault {
  Reason reason;
  std::string detail;
};

// Thrown out of a wait when the match is being stopped.
struct Abandoned {};

// The traffic of one engine in one game, each line with its time.
class TrafficLog {
 public:
  explicit TrafficLog(const std::filesystem::path& path) : file_(path, OutputFile::Mode::replace) {}

  void write(char mark, std::string_view lines);

 private:
  OutputFile file_;
  Instant start_ = after_ms(0);
};

class Connection {
 public:
  // Launches the engine, or throws as Process does.
  Connection(const EngineSettings& engine, const std::atomic<bool>& stop);

  // Null for none.
  void set_log(TrafficLog* log) { log_ = log; }

  // Each line must end with '\n'. A failure to send shows in the next call of next_line.
  void send(std::string_view lines, Instant deadline);

  // The next line that is not blank, trimmed, or nothing at the deadline. Throws Fault if the
  // engine ends, floods its output or outgrows its memory, and Abandoned.
  std::optional<std::string> next_line(Instant deadline);

  // Throws Fault if the engine is over its limit.
  void check_memory() const;

  // Closes the engine's input. True if it has ended by the deadline.
  bool await_exit(Instant deadline);

 private:
  bool receive(Process::Wait wait);
  std::optional<std::string> take_line();
  [[noreturn]] void report_crash();

  const std::atomic<bool>& stop_;
  std::uint64_t memory_limit_mb_;
  Process process_;
  TrafficLog* log_ = nullptr;
  std::string unread_;
  std::size_t taken_ = 0;      // of `unread_`
  std::size_t received_ = 0;   // since the last request
  std::string latest_errors_;  // the end of the engine's standard error since the last request
};

}  // namespace fivefold
