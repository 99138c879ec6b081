#include "system/interrupt.h"

#include <atomic>
#include <csignal>

namespace fivefold {
namespace {

// A signal handler can reach nothing but static storage.
std::atomic<bool>& interrupt_flag() {
  static constinit std::atomic<bool> flag = false;
  return flag;
}

void note_interrupt(int signal) {
  interrupt_flag() = true;
  std::signal(signal, note_interrupt);  // Windows resets the handler at each delivery
}

}  // namespace

InterruptWatch::InterruptWatch() {
  interrupt_flag() = false;
  replace(SIGINT, note_interrupt);
  replace(SIGTERM, note_interrupt);
#ifdef _WIN32
  replace(SIGBREAK, note_interrupt);
#else
  replace(SIGHUP, note_interrupt);
  // Under nohup the match must go on when the terminal closes.
  if (replaced_.back().handler == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
  replace(SIGPIPE, SIG_IGN);
  replace(SIGXFSZ, SIG_IGN);
  replace(SIGCHLD, SIG_DFL);  // if our parent ignores it, children would end without a status
#endif
}

InterruptWatch::~InterruptWatch() {
  for (const Replaced& old : replaced_) std::signal(old.signal, old.handler);
}

bool InterruptWatch::interrupted() {
  return interrupt_flag();
}

void InterruptWatch::replace(int signal, Handler handler) {
  replaced_.push_back({signal, std::signal(signal, handler)});
}

}  // namespace fivefold
