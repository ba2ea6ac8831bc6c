#include "quarterstitch/platform/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <thread>

namespace qs::platform {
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
  if (std::error_code unknown; std::filesystem::is_directory(from, unknown))
    return mkdir(to.c_str(), S_IRWXU) == 0 && rename(from.c_str(), to.c_str()) == 0;  // A folder cannot be linked.
  return link(from.c_str(), to.c_str()) == 0 && unlink(from.c_str()) == 0;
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

}  // namespace qs::platform
