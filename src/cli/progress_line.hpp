#pragma once

#include <iosfwd>

#include "quarterstitch/solver/solve.hpp"

namespace qs::cli {

/// Whether it is the program's standard error, and that leads to a terminal and not to a file or a pipe.
bool is_terminal(const std::ostream& stream);

/// A search's progress, on one line that is rewritten in place and wiped at the end.
class ProgressLine {
 public:
  ProgressLine(std::ostream& terminal, int buttons) : terminal_(terminal), buttons_(buttons) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  void show(const solver::Progress& progress);

 private:
  std::ostream& terminal_;
  int buttons_;
  double shown_at_ = 0;    ///< seconds
  std::size_t width_ = 0;  ///< Of the widest line so far.
};

}  // namespace qs::cli
