#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace qs::bench {

using Words = std::vector<std::string>;

/// A program that runs for as long as this object lives, with its output thrown away. Linux only.
class Process {
 public:
  /// It has `PATH` and the given `NAME=value` settings, and no other environment.
  Process(Words command, Words environment);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// Waits for it to end by itself, and throws if it fails.
  void finish();

  /// Throws if it has ended.
  void expect_running();

  /// Of all its threads, in the kernel too.
  double cpu_seconds() const;

  /// The most that it has had resident.
  double peak_mebibytes() const;

 private:
  std::string name_;
  pid_t id_ = 0;  ///< 0 once it has been waited for, when the number may be another's.
};

}  // namespace qs::bench
