#include "protocol/inbox.h"

#include <algorithm>
#include <utility>

namespace fivefold {
namespace {

// Beyond this the input is left in its pipe, so that a flood cannot grow the process.
constexpr std::size_t kMaxQueuedBytes = std::size_t{1} << 20;
// Reading goes on only from here, or the two threads would wake each other for every line.
constexpr std::size_t kRefillBytes = kMaxQueuedBytes / 2;

constexpr Milliseconds kSearchTimeAfterEnd{100};       // for all unanswered requests together
constexpr Milliseconds kSearchTimeWithoutInput{4900};  // for each

}  // namespace

Inbox::Inbox(std::istream& input) : reader_([this, &input] { read_ahead(*input.rdbuf()); }) {}

Inbox::~Inbox() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  changed_.notify_all();
  reader_.join();
}

std::optional<InputLine> Inbox::take() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return has_news_.load(); });
  if (failure_) std::rethrow_exception(failure_);
  if (queue_.empty()) return std::nullopt;

  Entry entry = std::move(queue_.front());
  queue_.pop_front();
  queued_bytes_ -= sizeof(Entry) + entry.line.text.capacity();
  queued_move_nows_ -= entry.is_move_now ? 1 : 0;
  last_taken_ = Clock::now();
  update_flags();
  if (input_ended_ || queued_bytes_ < kRefillBytes) changed_.notify_all();
  return std::move(entry.line);
}

void Inbox::read_ahead(std::streambuf& input) {
  try {
    LineReader lines(input);
    std::optional<InputLine> line = lines.next();
    while (line && push(std::move(*line))) line = lines.next();
  } catch (const std::exception&) {
    const std::lock_guard lock(mutex_);
    failure_ = std::current_exception();
  }
  watch_deadlines();
}

// False if there is no need to read on.
bool Inbox::push(InputLine line) {
  const bool is_end = means_end(line);
  const bool is_move_now = means_move_now(line);

  std::unique_lock lock(mutex_);
  if (is_end) {
    end_command_arrival_ = line.arrival;
    return false;
  }
  if (queued_bytes_ >= kMaxQueuedBytes) {
    changed_.wait(lock, [this] { return closing_ || queued_bytes_ < kRefillBytes; });
  }
  queue_.push_back({std::move(line), is_move_now});
  queued_bytes_ += sizeof(Entry) + queue_.back().line.text.capacity();
  queued_move_nows_ += is_move_now ? 1 : 0;
  update_flags();
  changed_.notify_all();
  return !closing_;
}

// With no more input nobody else can end a search, so this thread stays on to do it.
void Inbox::watch_deadlines() {
  std::unique_lock lock(mutex_);
  input_ended_ = true;
  update_flags();
  changed_.notify_all();
  while (!closing_) {
    if (hurry_) {
      changed_.wait(lock);
    } else {
      changed_.wait_until(lock, deadline());
    }
    update_flags();
  }
}

// After END, each request may use half of the time that remains.
Clock::time_point Inbox::deadline() const {
  if (!end_command_arrival_) return last_taken_ + kSearchTimeWithoutInput;
  const Clock::time_point from = std::max(last_taken_, *end_command_arrival_);
  return from + (*end_command_arrival_ + kSearchTimeAfterEnd - from) / 2;
}

void Inbox::update_flags() {
  hurry_ = queued_move_nows_ > 0 || failure_ || (input_ended_ && Clock::now() >= deadline());
  has_news_ = input_ended_ || !queue_.empty();
}

}  // namespace fivefold
