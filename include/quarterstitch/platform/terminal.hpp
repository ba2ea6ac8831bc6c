#pragma once

#include <memory>

namespace qs::platform {

/// While it lives, `std::cout` and `std::cerr` take UTF-8: a terminal shows it, and a file or a pipe gets those bytes.
class Terminal {
 public:
  Terminal();
  ~Terminal();

  /// On Windows, where a double click gives no terminal, shows in a box what `std::cerr` could show nowhere.
  void show_unseen_errors() const;

 private:
  struct Streams;
  std::unique_ptr<Streams> streams_;
};

/// Whether standard error leads to a terminal, and not to a file or a pipe.
bool has_terminal();

}  // namespace qs::platform
