#include "platform.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

namespace qs::storage::platform {

bool flush_to_disk(std::FILE* file) {
  return std::fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);  // EINVAL: there is no disk.
}

void flush_folder(const std::filesystem::path& folder) {
  const int descriptor = open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
}

bool names_open_stream(const std::filesystem::path& path) {
  std::error_code error;
  return std::filesystem::equivalent(path.parent_path(), "/dev/fd", error);
}

bool may_write(const std::filesystem::path& file) { return access(file.c_str(), W_OK) == 0; }

}  // namespace qs::storage::platform
