#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <future>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace fivefold {

// One for each core, within the limit of a --threads flag.
inline int core_count() {
  return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 256);
}

// Does the jobs numbered from `first` up to `end` on several threads, and hands the results to
// `take` one at a time in the order of their numbers, so that the outcome does not depend on the
// threads. Each thread does its jobs with its own `make_worker()`. `take` returns false to stop.
template <class MakeWorker, class Take>
void run_in_order(std::int64_t first, std::int64_t end, int threads, const MakeWorker& make_worker,
                  const Take& take) {
  std::atomic<std::int64_t> next_job = first;
  std::mutex mutex;
  std::map<std::int64_t, decltype(make_worker()(first))> waiting;
  std::int64_t next_result = first;
  bool wanted = true;

  const auto work = [&] {
    auto worker = make_worker();
    for (std::int64_t job = next_job++; job < end; job = next_job++) {
      auto result = worker(job);
      const std::lock_guard lock(mutex);
      waiting.emplace(job, std::move(result));
      while (wanted && waiting.contains(next_result)) {
        wanted = take(waiting.extract(next_result++).mapped());
      }
      if (!wanted) return;
    }
  };
  // A failure is reported only once every thread has ended, so none may take a further job.
  const auto or_give_up = [&](const auto& step) {
    try {
      step();
    } catch (...) {
      next_job = end;
      throw;
    }
  };
  std::vector<std::future<void>> running;
  for (int thread = 0; thread < threads; ++thread) {
    or_give_up(
        [&] { running.push_back(std::async(std::launch::async, [&] { or_give_up(work); })); });
  }
  for (std::future<void>& thread : running) thread.get();
}

}  // namespace fivefold
