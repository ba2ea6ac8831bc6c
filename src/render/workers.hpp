#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace qs::render {

/// A few threads that do jobs from a queue. Destroying it waits for jobs under way, and drops the rest.
class Workers {
 public:
  enum class Turn : bool { last, next };

  /// How far the threads give way to the one that draws: as `nice` counts it.
  enum class Rank : std::uint8_t { prompt = 9, patient = 12 };

  /// One thread for each core but the one that draws, up to `most_threads`, from the first job on.
  Workers(unsigned most_threads, Rank rank) : most_threads_(most_threads), rank_(rank) {}
  ~Workers();
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  /// The job must not throw. Only one thread may add them. With no threads, it is dropped.
  void add(std::function<void()> job, Turn turn = Turn::last);

 private:
  void work();

  unsigned most_threads_;
  Rank rank_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::function<void()>> jobs_;
  bool stopping_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace qs::render
