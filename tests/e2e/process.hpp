#pragma once

#include <sys/types.h>

#include <csignal>
#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "support/patience.hpp"

namespace qs::test {

/// A running program, with its output kept. It is stopped, if need be, when this goes.
class Process {
 public:
  /// The program is looked for on the `PATH`. To change its environment, start it through `env`.
  explicit Process(std::vector<std::string> command);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// What it has written so far.
  std::string out() const;
  std::string err() const;

  bool has_ended();

  /// Its exit status, or -1 if it was killed or does not end.
  int wait();

  /// Asks it to end, and waits.
  int stop();

  /// Ends it at once, as a crash would.
  void crash() const { kill(id_, SIGKILL); }

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  std::unique_ptr<std::FILE, Close> out_{std::tmpfile()};
  std::unique_ptr<std::FILE, Close> err_{std::tmpfile()};
  pid_t id_ = 0;
  std::optional<int> status_;
};

}  // namespace qs::test
