// The child's parent is a keeper: a forked copy of this program that is a subreaper, so that every
// descendant that loses its parent becomes the keeper's child. When the lifeline from this program
// closes, for whatever reason, the keeper kills its children until none is left.
//
// Other threads may have held locks at the fork, so the keeper makes only plain system calls.
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <climits>
#include <csignal>
#include <string_view>
#include <system_error>

#include "system/child_posix.h"

namespace fivefold {
namespace {

// The keeper's two descriptors.
constexpr int kLifeline = 0;
constexpr int kNews = 1;

// The first news is the child's id or a negated errno, and the second its status.
void send_news(int number) {
  [[maybe_unused]] const ssize_t count = write(kNews, &number, sizeof number);
}

// Nothing if the keeper is gone.
std::optional<int> receive_news(const Descriptor& news) {
  int number = 0;
  ssize_t count = 0;
  while ((count = read(news.get(), &number, sizeof number)) < 0 && errno == EINTR) continue;
  return count == sizeof number ? std::optional(number) : std::nullopt;
}

// Or the keeper would hold this program's locks, and the pipes of other children, open.
void close_all_but(int lifeline, int news) {
  dup2(lifeline, kLifeline);
  dup2(news, kNews);
#ifdef SYS_close_range
  if (syscall(SYS_close_range, kNews + 1, UINT_MAX, 0) == 0) return;  // since Linux 5.9
#endif
  for (auto number = static_cast<int>(sysconf(_SC_OPEN_MAX)); number > kNews; --number) {
    close(number);
  }
}

// Returns when the lifeline closes, with whether the child still runs.
bool watch(pid_t child) {
  sigset_t endings;
  sigemptyset(&endings);
  sigaddset(&endings, SIGCHLD);
  std::array<pollfd, 2> events = {
      {{kLifeline, POLLIN, 0}, {signalfd(-1, &endings, SFD_NONBLOCK), POLLIN, 0}}};
  bool runs = true;
  while (events[0].revents == 0) {
    poll(events.data(), events.size(), -1);
    signalfd_siginfo ending;
    while (read(events[1].fd, &ending, sizeof ending) > 0) continue;
    int status = 0;
    for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
      if (ended != child || !runs) continue;
      send_news(status);
      runs = false;
    }
  }
  return runs;
}

// The first program under Wine starts a server and services that all later ones share, whoever runs
// them. They end by themselves after the last one.
bool belongs_to_wine(pid_t process) {
  std::array<char, 32> link = {"/proc/"};
  char* const end = std::to_chars(link.data() + 6, link.data() + link.size(), process).ptr;
  std::copy_n("/exe", 4, end);
  std::array<char, PATH_MAX> buffer{};
  const ssize_t size = readlink(link.data(), buffer.data(), buffer.size());
  std::string_view program(buffer.data(), std::max<ssize_t>(size, 0));
  program.remove_prefix(program.rfind('/') + 1);
  constexpr std::array<std::string_view, 7> kPrograms = {
      "wine",         "wine64",         "wineserver",      "wineserver32",
      "wineserver64", "wine-preloader", "wine64-preloader"};
  return std::find(kPrograms.begin(), kPrograms.end(), program) != kPrograms.end();
}

// False if there was none to kill. Their own children are the keeper's afterwards.
bool kill_children() {
  std::array<char, 4096> buffer{};
  Descriptor file;
  file.reset(open("/proc/thread-self/children", O_RDONLY));
  const ssize_t size = read(file.get(), buffer.data(), buffer.size());
  std::string_view list(buffer.data(), std::max<ssize_t>(size, 0));
  bool has_killed = false;
  // A space follows each id, unless the buffer has cut it short.
  for (std::size_t end = 0; (end = list.find(' ')) != list.npos; list.remove_prefix(end + 1)) {
    pid_t process = 0;
    std::from_chars(list.data(), list.data() + end, process);
    if (process <= 0 || belongs_to_wine(process) || kill(process, SIGKILL) != 0) continue;
    reap(process);
    has_killed = true;
  }
  return has_killed;
}

[[noreturn]] void keep(const Child::Spawn& spawn, int lifeline, int news) {
  // What ends this program, by its group or by its name, must spare the keeper.
  setpgid(0, 0);
  prctl(PR_SET_NAME, "engine-keeper");
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  pid_t child = 0;
  const int error = spawn(child);
  close_all_but(lifeline, news);
  send_news(error == 0 ? child : -error);
  if (error == 0 && watch(child)) {
    kill(-child, SIGKILL);
    if (kill(child, SIGKILL) == 0) reap(child);
  }
  while (kill_children()) continue;
  _exit(0);
}

}  // namespace

Child::Child(const Spawn& spawn) {
  Descriptor their_lifeline;
  Descriptor their_news;
  open_pipe(their_lifeline, lifeline_);
  open_pipe(news_, their_news);

  // The keeper takes no signal, from its first moment on.
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  keeper_ = fork();
  if (keeper_ == 0) keep(spawn, their_lifeline.get(), their_news.get());
  const int error = errno;
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  if (keeper_ < 0) throw std::system_error(error, std::generic_category());

  their_news.reset();
  id_ = receive_news(news_).value_or(-EAGAIN);
  if (id_ > 0) return;
  reap(keeper_);
  throw std::system_error(-id_, std::generic_category());
}

Child::~Child() {
  lifeline_.reset();
  reap(keeper_);
}

std::optional<int> Child::status() {
  pollfd news = {news_.get(), POLLIN, 0};
  // Only SIGKILL ends a keeper early, and a signal's number is also the status of its victim.
  if (!status_ && poll(&news, 1, 0) > 0) status_ = receive_news(news_).value_or(SIGKILL);
  return status_;
}

}  // namespace fivefold
