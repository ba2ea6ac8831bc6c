#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "support/patience.hpp"

namespace qs::test {

/// A running program, with its output kept. It is stopped, if need be, when this goes.
class Process {
 public:
  using Words = std::vector<std::string>;

  /// The program is looked for on the `PATH`. Each setting is `NAME=value`, and joins this program's own environment.
  explicit Process(Words command, const Words& settings = {}, const std::filesystem::path& folder = ".");
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// What it has written so far.
  std::string out() const;
  std::string err() const;

  bool has_ended();

  /// Its exit status, or -1 if it was killed or does not end.
  int wait() {
    return eventually([&] { return has_ended(); }) ? *status_ : -1;
  }

  /// Asks it to end, and waits. Windows has no way to ask a program that has no window, and kills it.
  int stop();

  /// Ends it at once, as a crash would.
  void crash() const;

 private:
  struct Child;
  std::unique_ptr<Child> child_;
  std::optional<int> status_;
};

}  // namespace qs::test
