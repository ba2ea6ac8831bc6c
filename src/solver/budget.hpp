#pragma once

#include <chrono>

#include "quarterstitch/solver/solve.hpp"

namespace qs::solver {

/// The time limit and the progress report, shared by every search that one `solve` makes.
class Budget {
 public:
  explicit Budget(const Options& options) : options_(options) {}

  /// Reads the clock and reports progress. Once spent, it stays spent.
  bool is_spent() {
    progress.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    spent_ =
        spent_ || progress.seconds >= options_.time_limit || (options_.on_progress && !options_.on_progress(progress));
    return spent_;
  }

  Progress progress;

 private:
  const Options& options_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  bool spent_ = false;
};

}  // namespace qs::solver
