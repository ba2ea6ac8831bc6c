#pragma once

#include <condition_variable>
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

  /// One thread for each core, up to `most_threads`.
  explicit Workers(unsigned most_threads = 1);
  ~Workers();
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  /// The job must not throw.
  void add(std::function<void()> job, Turn turn = Turn::last);

 private:
  void work();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::function<void()>> jobs_;
  bool stopping_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace qs::render
