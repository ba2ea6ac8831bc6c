#include "quarterstitch/jobs/workers.hpp"

#include <algorithm>

#include "quarterstitch/platform/process.hpp"

namespace qs::jobs {

Workers::~Workers() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void Workers::add(std::function<void()> work, Turn turn) {
  if (most_threads_ == 0) return;
  if (threads_.empty()) {
    const unsigned count = std::min(std::max(std::thread::hardware_concurrency(), 2U) - 1, most_threads_);
    while (threads_.size() < count) threads_.emplace_back([this] { serve(); });
  }
  {
    const std::lock_guard lock(mutex_);
    queue_.insert(turn == Turn::next ? queue_.begin() : queue_.end(), std::move(work));
  }
  changed_.notify_one();
}

std::function<void()> Workers::next() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return stopping_ || !queue_.empty(); });
  if (stopping_) return nullptr;
  std::function<void()> work = std::move(queue_.front());
  queue_.pop_front();
  return work;
}

void Workers::serve() {
  if (rank_ != Rank::equal) platform::lower_thread_priority(static_cast<int>(rank_));
  while (const std::function<void()> work = next()) work();
  if (at_end_ != nullptr) at_end_();
}

}  // namespace qs::jobs
