#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace qs::jobs {

/// How far a thread gives way to the one that draws: as `nice` counts it.
enum class Rank : std::uint8_t { equal = 0, prompt = 9, patient = 12, idle = 19 };

/// Where in the queue a job goes.
enum class Turn : bool { last, next };

/// A few threads that take up `Job`s from a queue: the only threads that the game starts. With one thread, jobs run one
/// after another. Destroying it waits for those under way, so drop them first; the rest are left undone.
class Workers {
 public:
  /// One thread for each core but the one that draws, up to `most_threads`, from the first job on. Each calls `at_end`
  /// last, if there is one.
  Workers(unsigned most_threads, Rank rank, void (*at_end)() = nullptr)
      : most_threads_(most_threads), rank_(rank), at_end_(at_end) {}
  ~Workers();
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  /// For `Job::queue`. Only one thread may add work. With no threads, it is dropped.
  void add(std::function<void()> work, Turn turn);

 private:
  /// Waits for some. Empty when it is time to stop.
  std::function<void()> next();
  void serve();

  unsigned most_threads_;
  Rank rank_;
  void (*at_end_)();
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::function<void()>> queue_;
  bool stopping_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace qs::jobs
