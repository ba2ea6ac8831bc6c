#include "workers.hpp"

#include <algorithm>

namespace qs::render {

Workers::Workers(unsigned most_threads) {
  const unsigned count = std::clamp(std::thread::hardware_concurrency(), 1U, most_threads);
  while (threads_.size() < count) threads_.emplace_back([this] { work(); });
}

Workers::~Workers() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void Workers::add(std::function<void()> job, Turn turn) {
  {
    const std::lock_guard lock(mutex_);
    jobs_.insert(turn == Turn::next ? jobs_.begin() : jobs_.end(), std::move(job));
  }
  changed_.notify_one();
}

void Workers::work() {
  while (true) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return stopping_ || !jobs_.empty(); });
    if (stopping_) return;
    const std::function<void()> job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    job();
  }
}

}  // namespace qs::render
