#pragma once

#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

#include "quarterstitch/jobs/task.hpp"

namespace qs::jobs {

/// Something to be made once, by whichever thread gets to it first. Copies share it.
///
/// Dropping the last copy cancels it, and never waits. Work that is under way runs on until it heeds its stop token, so
/// it must own all that it uses, or use only what outlives its `Workers`.
template <class Value>
class Job {
 public:
  Job() = default;

  /// `make` takes a `std::stop_token`, or nothing.
  template <class Make>
  static Job of(Make make) {
    Job job;
    job.claim_ = std::make_shared<Claim>(std::make_shared<Making<Make>>(std::move(make)));
    return job;
  }

  /// The same, queued.
  template <class Make>
  static Job start(Workers& workers, Make make) {
    Job job = of(std::move(make));
    job.queue(workers, Turn::last);
    return job;
  }

  explicit operator bool() const { return claim_ != nullptr; }

  /// It may be queued again, to hurry it.
  void queue(Workers& workers, Turn turn) const { Task::queue(claim_->task, workers, turn); }

  bool is_done() const { return claim_->task->is_done(); }

  /// Makes it here and now, unless another thread has begun to.
  void make() const { claim_->task->run(); }

  /// Waits until some thread has made it. Throws whatever stopped it from being made.
  Value& wait() const {
    claim_->task->wait();
    return *claim_->task->value;
  }

  /// Both of those.
  const Value& get() const {
    make();
    return wait();
  }

 private:
  struct Result : Task {
    std::optional<Value> value;
  };

  template <class Make>
  struct Making final : Result {
    explicit Making(Make&& how) : recipe(std::move(how)) {}

    void work([[maybe_unused]] const std::stop_token& stop) override {
      if constexpr (std::is_invocable_v<Make&>) {
        this->value.emplace(recipe());
      } else {
        this->value.emplace(recipe(stop));
      }
    }

    Make recipe;
  };

  struct Claim {
    explicit Claim(std::shared_ptr<Result> claimed) : task(std::move(claimed)) {}
    ~Claim() { task->cancel(); }
    std::shared_ptr<Result> task;
  };

  std::shared_ptr<Claim> claim_;
};

}  // namespace qs::jobs
