#pragma once

#include <SDL_thread.h>

#include <atomic>
#include <functional>
#include <future>
#include <list>
#include <optional>

namespace qs::workbench {

/// Works out one answer at a time, on a thread of low priority. Only its destructor ever waits for that thread.
template <class Answer>
class Background {
 public:
  /// It should end soon after `cancelled` comes true. What it gives then is dropped.
  using Work = std::function<Answer(const std::atomic<bool>& cancelled)>;

  Background() = default;
  ~Background() { cancel(); }
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;

  /// Cancels the work before it.
  void start(Work work) {
    cancel();
    Task& task = tasks_.emplace_back();
    task.answer = std::async(std::launch::async, [work = std::move(work), &task] {
      SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
      return work(task.cancelled);
    });
  }

  /// Forgets the answer too.
  void cancel() {
    for (Task& task : tasks_) task.cancelled = true;
    answer_.reset();
  }

  /// True once, when the latest work has ended.
  bool poll() {
    const bool had_answer = answer_.has_value();
    tasks_.remove_if([&](Task& task) {
      if (task.answer.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return false;
      if (!task.cancelled) answer_ = task.answer.get();
      return true;
    });
    return answer_.has_value() && !had_answer;
  }

  /// Nothing while it works.
  const std::optional<Answer>& answer() const { return answer_; }

 private:
  struct Task {
    std::atomic<bool> cancelled = false;
    std::future<Answer> answer;  ///< Last, so that the thread ends before the flag goes.
  };

  std::list<Task> tasks_;  ///< Cancelled ones stay until they have noticed.
  std::optional<Answer> answer_;
};

}  // namespace qs::workbench
