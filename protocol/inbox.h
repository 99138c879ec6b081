// The manager's lines, read ahead on a thread of their own so that they can end a running search.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <deque>
#include <exception>
#include <istream>
#include <mutex>
#include <optional>
#include <thread>

#include "protocol/line_source.h"
#include "search/limits.h"

namespace fivefold {

class Inbox : public LineSource {
 public:
  explicit Inbox(std::istream& input);

  // Waits for a read in progress. None is after END or the end of input.
  ~Inbox() override;

  // Waits for the line. Throws what reading threw, such as std::bad_alloc.
  std::optional<InputLine> take() override;

  // A "move now" is waiting, or the input has ended and its time is up, or reading has failed.
  const std::atomic<bool>& hurry() const override { return hurry_; }

  const std::atomic<bool>& has_news() const override { return has_news_; }

 private:
  struct Entry {
    InputLine line;
    bool is_move_now = false;
  };

  void read_ahead(std::streambuf& input);
  bool push(InputLine line);
  void watch_deadlines();
  Clock::time_point deadline() const;
  void update_flags();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Entry> queue_;
  std::size_t queued_bytes_ = 0;
  int queued_move_nows_ = 0;
  Clock::time_point last_taken_ = Clock::now();
  std::optional<Clock::time_point> end_command_arrival_;
  std::exception_ptr failure_;
  bool input_ended_ = false;
  bool closing_ = false;

  std::atomic<bool> hurry_ = false;
  std::atomic<bool> has_news_ = false;
  std::thread reader_;  // last, because it uses all of the above
};

}  // namespace fivefold
