#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <system_error>

#include "quarterstitch/platform/files.hpp"

// Waiting for another program to finish with a file.
namespace qs::platform {

/// Virus scanners, indexers and editors let go well within this.
inline constexpr std::chrono::milliseconds holding_patience{2000};

/// Makes the attempt again for as long as its failure `means_held`, up to `holding_patience`. Gives the last result.
std::error_code patiently(const std::function<std::error_code()>& attempt);

/// Keeps other copies of the game out of a folder while it lives. The system lets go if the process dies. On a file
/// system without locks, or with no such folder, it does nothing.
class FolderLock {
 public:
  FolderLock(const std::filesystem::path& folder, std::chrono::milliseconds patience);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

  /// Whether another held it throughout.
  bool timed_out() const { return timed_out_; }

 private:
  std::shared_ptr<void> latch_;
  bool timed_out_;
};

}  // namespace qs::platform
