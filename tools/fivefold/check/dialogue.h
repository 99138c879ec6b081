// Lines to and from the brain that is being checked, and what was wrong with them.
#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "tools/fivefold/check/advice.h"
#include "tools/fivefold/match/connection.h"

namespace fivefold {

// A new folder among the temporary files, removed with this object.
class TemporaryFolder {
 public:
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

// Whatever waits for the brain throws Diagnosis if the brain ends, floods its output or outgrows
// its memory, and Abandoned after Ctrl-C.
class Dialogue {
 public:
  Dialogue(const Launch& launch, std::int64_t memory_mb);

  // Ends the last process and starts another. Throws InputError if it cannot be run.
  void launch(std::string line_end = "\n");
  void hang_up();
  bool is_running() const { return connection_.has_value(); }

  // Each line must end with '\n'.
  void send(const std::string& lines);

  // The next line that is no MESSAGE or DEBUG, or nothing at the deadline.
  std::optional<std::string> next_reply(Instant deadline);

  void check_memory();

  // Closes the brain's input. True if it has ended by the deadline.
  bool await_exit(Instant deadline) { return connection_->await_exit(deadline); }

  // About the lines last sent.
  Diagnosis finding(const BrainAdvice& advice, const std::string& received = "",
                    const std::string& detail = "") const;

  // For a fault that does not keep the step from going on.
  void note(Diagnosis finding) { notes_.push_back(std::move(finding)); }
  std::vector<Diagnosis> take_notes() { return std::exchange(notes_, {}); }

  // Everything so far, as `fivefold match --log` writes it.
  std::string traffic() const;

  // The first line on standard error that is no MESSAGE or DEBUG.
  std::optional<Diagnosis> standard_error(const BrainAdvice& advice) const;

  // Where the brain may keep files.
  std::string folder(const std::string& name) const;

 private:
  Diagnosis finding_for(const Fault& fault) const;
  std::string last_words() const;

  TemporaryFolder folder_;
  TrafficLog log_;
  EngineSettings engine_;
  std::atomic<bool> never_ = false;
  std::optional<Connection> connection_;
  std::string line_end_;
  std::string sent_;
  std::vector<Diagnosis> notes_;
};

}  // namespace fivefold
