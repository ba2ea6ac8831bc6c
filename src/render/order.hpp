#pragma once

#include <atomic>
#include <future>
#include <memory>

#include "workers.hpp"

namespace qs::render {

/// Something to be made once, by whichever thread gets to it first. Copies share it.
///
/// Dropping the last copy cancels it, and never waits: work that is under way runs on, so it must own all that it uses.
template <class Value>
class Order {
 public:
  Order() = default;

  template <class Make>
  static Order of(Make make) {
    Order order;
    order.shared_ = std::make_shared<Shared>(std::packaged_task<Value()>(std::move(make)));
    return order;
  }

  explicit operator bool() const { return shared_ != nullptr; }

  /// It may be queued again, to hurry it.
  void queue(Workers& workers, Workers::Turn turn) const {
    workers.add(
        [wanted = std::weak_ptr(shared_)] {
          if (const auto shared = wanted.lock()) shared->make();
        },
        turn);
  }

  bool is_done() const { return shared_->value.wait_for(std::chrono::seconds{0}) == std::future_status::ready; }

  /// Makes it here and now, unless another thread has begun to.
  void make() const { shared_->make(); }

  /// The same, and then waits for it. Throws whatever stopped it from being made.
  const Value& get() const {
    make();
    return shared_->value.get();
  }

 private:
  struct Shared {
    explicit Shared(std::packaged_task<Value()> work) : task(std::move(work)), value(task.get_future()) {}

    void make() {
      if (!taken.exchange(true)) task();
    }

    std::packaged_task<Value()> task;
    std::shared_future<Value> value;
    std::atomic<bool> taken = false;
  };

  std::shared_ptr<Shared> shared_;
};

}  // namespace qs::render
