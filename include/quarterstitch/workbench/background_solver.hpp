#pragma once

#include <atomic>
#include <future>
#include <list>
#include <memory>

#include "quarterstitch/solver/solve.hpp"

namespace qs::workbench {

/// Runs the solver on a thread of low priority. Only its destructor ever waits for that thread.
class BackgroundSolver {
 public:
  BackgroundSolver() = default;
  ~BackgroundSolver() { cancel(); }
  BackgroundSolver(const BackgroundSolver&) = delete;
  BackgroundSolver& operator=(const BackgroundSolver&) = delete;

  /// Cancels the search before it.
  void start(std::shared_ptr<const world::Room> room);

  /// Forgets the result too.
  void cancel();

  /// True once, when the latest search has ended.
  bool poll();

  /// Nothing while it searches.
  const std::optional<solver::Result>& result() const { return result_; }

 private:
  struct Search {
    std::atomic<bool> cancelled = false;
    std::future<solver::Result> result;  ///< Last, so that the thread ends before the flag goes.
  };

  std::list<Search> searches_;  ///< Cancelled ones stay until they have noticed.
  std::optional<solver::Result> result_;
};

}  // namespace qs::workbench
