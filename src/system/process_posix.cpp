#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <system_error>
#include <thread>

#include "support/input_error.h"
#include "system/descriptor_posix.h"
#include "system/memory_posix.h"
#include "system/process.h"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS does not declare it

namespace fivefold {
namespace {

// No other child may inherit an end: the pipe would then never be seen to close.
void open_pipe(Descriptor& reader, Descriptor& writer) {
  std::array<int, 2> ends{};
#ifdef __APPLE__
  const int status = pipe(ends.data());  // see POSIX_SPAWN_CLOEXEC_DEFAULT below
#else
  const int status = pipe2(ends.data(), O_CLOEXEC);
#endif
  if (status != 0) throw std::system_error(errno, std::generic_category(), "cannot open a pipe");
  reader.reset(ends[0]);
  writer.reset(ends[1]);
}

[[noreturn]] void fail_to_spawn(const std::string& program, int error) {
  const std::string cause = error == ENOENT    ? "no such program"
                            : error == EACCES  ? "it is not an executable file"
                            : error == ENOEXEC ? "it is not a program for this system"
                                               : std::generic_category().message(error);
  const std::string message = "cannot run " + program + ": " + cause;
  if (error == EAGAIN || error == ENOMEM) throw std::runtime_error(message);
  throw InputError(message);
}

// `streams` become standard input, output and error, -1 standing for nowhere. The process joins
// `group`, or leads a new group if that is 0.
pid_t spawn(Launch launch, const std::array<int, 3>& streams, pid_t group) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int target = 0; target < 3; ++target) {
    if (streams[target] < 0) {
      posix_spawn_file_actions_addopen(&actions, target, "/dev/null", O_RDWR, 0);
    } else {
      posix_spawn_file_actions_adddup2(&actions, streams[target], target);
    }
  }
  if (!launch.folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, launch.folder.c_str());

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t ignored_here;
  sigemptyset(&ignored_here);
  sigaddset(&ignored_here, SIGPIPE);
  sigaddset(&ignored_here, SIGXFSZ);
  posix_spawnattr_setsigdefault(&attributes, &ignored_here);
  posix_spawnattr_setpgroup(&attributes, group);
  short flags = POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF;
#ifdef __APPLE__
  flags |= POSIX_SPAWN_CLOEXEC_DEFAULT;
#endif
  posix_spawnattr_setflags(&attributes, flags);

  std::vector<char*> words;
  for (std::string& word : launch.words) words.push_back(word.data());
  words.push_back(nullptr);
  pid_t process = 0;
  const int error = posix_spawnp(&process, words[0], &actions, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) fail_to_spawn(launch.words[0], error);
  return process;
}

void reap(pid_t process) {
  while (waitpid(process, nullptr, 0) < 0 && errno == EINTR) continue;
}

// A process group that dies with this program. Its leader is a shell that waits on a pipe from us
// and then kills the group; the system closes that pipe however we end. A group of its own also
// keeps the terminal's Ctrl-C from the child, whose death would look like a crash.
class GuardedGroup {
 public:
  GuardedGroup() {
    Descriptor reader;
    open_pipe(reader, lifeline_);
    leader_ = spawn({{"/bin/sh", "-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"}, ""},
                    {reader.get(), -1, -1}, 0);
  }
  ~GuardedGroup() {
    kill(-leader_, SIGKILL);
    reap(leader_);
  }
  GuardedGroup(const GuardedGroup&) = delete;
  GuardedGroup& operator=(const GuardedGroup&) = delete;

  pid_t id() const { return leader_; }

 private:
  Descriptor lifeline_;
  pid_t leader_ = 0;
};

// Closes the pipe at its end.
void read_some(Descriptor& pipe, std::string& text) {
  std::array<char, 1 << 14> block;  // NOLINT(*-member-init): only what is read gets used
  const ssize_t count = read(pipe.get(), block.data(), block.size());
  if (count > 0) {
    text.append(block.data(), count);
  } else if (count == 0 || errno != EINTR) {
    pipe.reset();
  }
}

std::string describe_status(int status) {
  if (WIFEXITED(status)) return "exit status " + std::to_string(WEXITSTATUS(status));
  const int number = WTERMSIG(status);
  const char* const name = number == SIGSEGV   ? " (segmentation fault)"
                           : number == SIGABRT ? " (abort)"
                           : number == SIGILL  ? " (illegal instruction)"
                           : number == SIGKILL ? " (killed)"
                                               : "";
  return "signal " + std::to_string(number) + name;
}

}  // namespace

struct Process::State {
  GuardedGroup group;
  Descriptor input;
  Descriptor output;
  Descriptor errors;
  pid_t child = 0;
  std::optional<std::string> ending;
};

Process::Process(const Launch& launch) : state_(std::make_unique<State>()) {
  std::array<Descriptor, 3> theirs;
  open_pipe(theirs[0], state_->input);
  open_pipe(state_->output, theirs[1]);
  open_pipe(state_->errors, theirs[2]);
  fcntl(state_->input.get(), F_SETFL, O_NONBLOCK);
  state_->child =
      spawn(launch, {theirs[0].get(), theirs[1].get(), theirs[2].get()}, state_->group.id());
}

Process::~Process() {
  if (state_->ending) return;
  // The child may have left the group for one of its own.
  kill(-state_->child, SIGKILL);
  kill(state_->child, SIGKILL);
  reap(state_->child);
}

bool Process::write(std::string_view text, Wait wait) {
  const auto deadline = std::chrono::steady_clock::now() + wait;
  while (!text.empty()) {
    const ssize_t count = ::write(state_->input.get(), text.data(), text.size());
    if (count >= 0) {
      text.remove_prefix(count);
      continue;
    }
    if (errno != EAGAIN && errno != EINTR) return false;
    const auto left = std::chrono::ceil<Wait>(deadline - std::chrono::steady_clock::now());
    if (left.count() <= 0) return false;
    pollfd pipe = {state_->input.get(), POLLOUT, 0};
    poll(&pipe, 1, static_cast<int>(left.count()));
  }
  return true;
}

void Process::close_input() {
  state_->input.reset();
}

bool Process::read(std::string& output, std::string& errors, Wait wait) {
  if (!state_->output.is_open()) return false;
  std::array<pollfd, 2> pipes = {
      {{state_->output.get(), POLLIN, 0}, {state_->errors.get(), POLLIN, 0}}};
  poll(pipes.data(), pipes.size(), static_cast<int>(wait.count()));
  if (pipes[1].revents != 0) read_some(state_->errors, errors);
  if (pipes[0].revents != 0) read_some(state_->output, output);
  return state_->output.is_open();
}

std::optional<std::string> Process::ending(Wait wait) {
  const auto deadline = std::chrono::steady_clock::now() + wait;
  for (std::chrono::microseconds pause(50); !state_->ending;) {
    int status = 0;
    if (waitpid(state_->child, &status, WNOHANG) == state_->child) {
      state_->ending = describe_status(status);
    } else if (std::chrono::steady_clock::now() >= deadline) {
      break;
    } else {
      std::this_thread::sleep_for(pause);
      pause = std::min(2 * pause, std::chrono::microseconds(10'000));
    }
  }
  return state_->ending;
}

std::uint64_t Process::memory_bytes() const {
  return state_->ending ? 0 : family_memory_bytes(state_->child);
}

}  // namespace fivefold
