#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <memory>
#include <mutex>
#include <stop_token>

#include "quarterstitch/jobs/workers.hpp"

namespace qs::jobs {

/// What a `Job` shares with the thread that does it, whatever it makes.
class Task {
 public:
  virtual ~Task() = default;

  /// The queue does not keep it alive.
  static void queue(const std::shared_ptr<Task>& task, Workers& workers, Turn turn);

  /// Does nothing if any thread has begun to.
  void run();

  /// Throws whatever stopped it.
  void wait();

  bool is_done() const { return done_; }
  void cancel() { stop_.request_stop(); }

 private:
  virtual void work(const std::stop_token& stop) = 0;

  std::atomic<bool> taken_ = false;
  std::atomic<bool> done_ = false;
  std::stop_source stop_;
  std::exception_ptr failure_;
  std::mutex mutex_;
  std::condition_variable finished_;
};

}  // namespace qs::jobs
