#include "quarterstitch/platform/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "latch.hpp"

namespace qs::platform {
namespace {

namespace fs = std::filesystem;

constexpr int most_links = 40;

std::error_code errno_unless(bool succeeded) { return {succeeded ? 0 : errno, std::generic_category()}; }

bool sync_descriptor(int descriptor) {
#ifdef F_FULLFSYNC  // On macOS, `fsync` leaves it in the drive's cache. Not every file system has this.
  if (fcntl(descriptor, F_FULLFSYNC) == 0) return true;
#endif
  return fsync(descriptor) == 0 || errno == EINVAL;  // EINVAL: there is no disk.
}

File open_folder(const fs::path& folder) { return File(std::fopen((folder / ".").c_str(), "re")); }

}  // namespace

File open_file(const fs::path& path, Access access, std::error_code& error) {
  File file(std::fopen(path.c_str(), access == Access::read ? "re" : access == Access::create ? "wxe" : "ae"));
  error = errno_unless(file != nullptr);
  return file;
}

std::error_code flush_to_disk(std::FILE* file) {
  return errno_unless(std::fflush(file) == 0 && sync_descriptor(fileno(file)));
}

void flush_folder(const fs::path& folder) {
  if (const File opened = open_folder(folder)) sync_descriptor(fileno(opened.get()));
}

bool names_open_stream(const fs::path& path) {
  std::error_code error;
  return fs::equivalent(path.parent_path(), "/dev/fd", error);
}

std::error_code why_unwritable(const fs::path& path) { return errno_unless(access(path.c_str(), W_OK) == 0); }

std::error_code rename_over(const fs::path& from, const fs::path& to) {
  return errno_unless(std::rename(from.c_str(), to.c_str()) == 0);
}

std::error_code rename_unless_taken(const fs::path& from, const fs::path& to) {
#ifdef RENAME_NOREPLACE
  if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return {};
  if (errno != EINVAL && errno != ENOSYS) return errno_unless(false);  // Network file systems have links, but not that.
#endif
  if (std::error_code unknown; fs::is_directory(from, unknown))  // A folder cannot be linked.
    return errno_unless(mkdir(to.c_str(), S_IRWXU) == 0 && std::rename(from.c_str(), to.c_str()) == 0);
  return errno_unless(link(from.c_str(), to.c_str()) == 0 && unlink(from.c_str()) == 0);
}

bool means_held(const std::error_code& /*cause*/) { return false; }

bool is_held(const fs::path& /*file*/) { return false; }

fs::path real_path(const fs::path& path, std::error_code& error) {
  const fs::path whole = fs::absolute(path, error);
  return error ? whole : fs::weakly_canonical(whole, error);
}

std::optional<fs::path> as_on_disk(const fs::path& path) {
  std::error_code unknown;
  return fs::exists(fs::symlink_status(path, unknown)) ? std::optional(path) : std::nullopt;
}

fs::path end_of_links(fs::path path) {
  for (int links = 0; fs::is_symlink(path) && !names_open_stream(path); ++links) {
    if (links == most_links) throw std::system_error(ELOOP, std::generic_category());
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

std::string link_to(const fs::path& file) { return file.string(); }

bool try_latch(const fs::path& folder, std::shared_ptr<void>& latch) {
  File opened = open_folder(folder);
  if (opened && flock(fileno(opened.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return false;
  latch = std::move(opened);
  return true;
}

}  // namespace qs::platform
