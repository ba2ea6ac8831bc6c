#pragma once

#include <chrono>
#include <iosfwd>
#include <string>

namespace qs::cli {

/// Progress, on one line that is rewritten in place and wiped at the end. It shows only where the stream is the
/// program's standard error, and that leads to a terminal and not to a file or a pipe.
class ProgressLine {
 public:
  explicit ProgressLine(std::ostream& stream);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  /// Whether it is time for a new line.
  bool is_due() const;

  void show(std::string line);

 private:
  std::ostream& terminal_;
  bool is_seen_;
  std::chrono::steady_clock::time_point shown_at_ = std::chrono::steady_clock::now();
  std::size_t width_ = 0;  ///< Of the widest line so far.
};

}  // namespace qs::cli
