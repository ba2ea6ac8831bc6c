#include "workers.hpp"

#include <algorithm>

#ifdef __linux__
#include <sched.h>
#include <unistd.h>
#endif

namespace qs::render {

Workers::~Workers() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void Workers::add(std::function<void()> job, Turn turn) {
  if (most_threads_ == 0) return;
  if (threads_.empty()) {
    const unsigned count = std::min(std::max(std::thread::hardware_concurrency(), 2U) - 1, most_threads_);
    while (threads_.size() < count) threads_.emplace_back([this] { work(); });
  }
  {
    const std::lock_guard lock(mutex_);
    jobs_.insert(turn == Turn::next ? jobs_.begin() : jobs_.end(), std::move(job));
  }
  changed_.notify_one();
}

void Workers::work() {
#ifdef __linux__
  // Here it is the thread's own. SDL offers only the lowest, which beside a busy program would get nothing painted.
  [[maybe_unused]] const int niceness = nice(static_cast<int>(rank_));
  const sched_param none{};
  sched_setscheduler(0, SCHED_BATCH, &none);  // So that being given a job does not take the core from the giver.
#endif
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
