#include "platform.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <thread>

#include "quarterstitch/storage/memory.hpp"

#ifdef __GLIBC__
#include <malloc.h>

#include <cstdlib>
#endif

void qs::storage::return_freed_memory_promptly() {
#ifdef __GLIBC__
  constexpr int large_block = 128 * 1024;  // Bytes. Setting it stops glibc from raising it.
  mallopt(M_MMAP_THRESHOLD, large_block);
  mallopt(M_ARENA_MAX, 1);  // Or each painting thread would keep a heap of its own.
#endif
}

namespace qs::storage::platform {
namespace {

constexpr std::chrono::milliseconds lock_retry{2};

int open_folder(const std::filesystem::path& folder) {
  return open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

}  // namespace

bool flush_to_disk(std::FILE* file) {
  return std::fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);  // EINVAL: there is no disk.
}

void flush_folder(const std::filesystem::path& folder) {
  const int descriptor = open_folder(folder);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
}

bool names_open_stream(const std::filesystem::path& path) {
  std::error_code error;
  return std::filesystem::equivalent(path.parent_path(), "/dev/fd", error);
}

bool may_write(const std::filesystem::path& file) { return access(file.c_str(), W_OK) == 0; }

bool rename_unless_taken(const std::filesystem::path& from, const std::filesystem::path& to) {
#ifdef RENAME_NOREPLACE
  if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return true;
  if (errno != EINVAL && errno != ENOSYS) return false;  // Network file systems have links, but not that flag.
#endif
  return link(from.c_str(), to.c_str()) == 0 && unlink(from.c_str()) == 0;
}

/// By the XDG Base Directory Specification, a variable that is empty or relative counts as unset.
std::filesystem::path data_home() {
  const auto folder_in = [](const char* variable) {
    const char* const value = std::getenv(variable);
    return std::filesystem::path(value != nullptr && *value == '/' ? value : "");
  };
  if (std::filesystem::path chosen = folder_in("XDG_DATA_HOME"); !chosen.empty()) return chosen;
  const std::filesystem::path home = folder_in("HOME");
  return home.empty() ? home : home / ".local" / "share";
}

FolderLock::FolderLock(const std::filesystem::path& folder, std::chrono::milliseconds patience)
    : descriptor_(open_folder(folder)) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (descriptor_ >= 0 && !timed_out_ && flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    std::this_thread::sleep_for(lock_retry);
    timed_out_ = std::chrono::steady_clock::now() >= deadline;
  }
}

FolderLock::~FolderLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

}  // namespace qs::storage::platform
