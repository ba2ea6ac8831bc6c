#include "quarterstitch/jobs/task.hpp"

namespace qs::jobs {

void Task::run() {
  if (taken_.exchange(true)) return;
  try {
    work(stop_.get_token());
  } catch (...) {
    failure_ = std::current_exception();
  }
  const std::lock_guard lock(mutex_);
  done_ = true;
  finished_.notify_all();
}

void Task::wait() {
  std::unique_lock lock(mutex_);
  finished_.wait(lock, [this] { return is_done(); });
  if (failure_) std::rethrow_exception(failure_);
}

void Task::queue(const std::shared_ptr<Task>& task, Workers& workers, Turn turn) {
  const auto run_if_wanted = [wanted = std::weak_ptr(task)] {
    if (const std::shared_ptr<Task> held = wanted.lock()) held->run();
  };
  workers.add(run_if_wanted, turn);
}

}  // namespace qs::jobs
