#pragma once

#include <chrono>
#include <cstdio>
#include <filesystem>

// Files that last, and that two programs can share.
namespace qs::platform {

/// Waits until what was written is on the disk. On failure, `errno` says why.
bool flush_to_disk(std::FILE* file);

/// Makes a rename in the folder last through a power cut, where the file system can.
void flush_folder(const std::filesystem::path& folder);

/// Whether the path stands for one of this program's open streams, as `/dev/fd/1` does.
bool names_open_stream(const std::filesystem::path& path);

/// On refusal, `errno` says why.
bool may_write(const std::filesystem::path& file);

/// Renames a file or folder, unless the new name is taken: the test and the move are one step. On failure, `errno` says
/// why.
bool rename_unless_taken(const std::filesystem::path& from, const std::filesystem::path& to);

/// Keeps other copies of the game out of a folder while it lives. The system lets go if the process dies. On a file
/// system without locks, or with no such folder, it does nothing.
class FolderLock {
 public:
  FolderLock(const std::filesystem::path& folder, std::chrono::milliseconds patience);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

  /// Whether another held it throughout.
  bool timed_out() const { return timed_out_; }

 private:
  int descriptor_;
  bool timed_out_ = false;
};

}  // namespace qs::platform
