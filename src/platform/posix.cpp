// Everything in `platform`, for Linux and its kin.

#include <fcntl.h>
#include <fontconfig/fontconfig.h>
#include <sched.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <thread>

#include "quarterstitch/platform/files.hpp"
#include "quarterstitch/platform/folders.hpp"
#include "quarterstitch/platform/fonts.hpp"
#include "quarterstitch/platform/process.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/stat.h>
#endif

namespace qs::platform {
namespace {

constexpr std::chrono::milliseconds lock_retry{2};

template <class Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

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

std::filesystem::path program_folder(const std::filesystem::path& argument) {
  std::error_code error;
  std::filesystem::path found = std::filesystem::canonical("/proc/self/exe", error);
  if (error) found = std::filesystem::canonical(argument, error);
  return found.parent_path();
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

void return_freed_memory_promptly() {
#ifdef __GLIBC__
  constexpr int large_block = 128 * 1024;  // Bytes. Setting it stops glibc from raising it.
  mallopt(M_MMAP_THRESHOLD, large_block);
  mallopt(M_ARENA_MAX, 1);  // Or each painting thread would keep a heap of its own.
#endif
}

void survive_oversized_writes() { std::signal(SIGXFSZ, SIG_IGN); }

void lower_thread_priority([[maybe_unused]] int niceness) {
#ifdef __linux__  // Elsewhere, `nice` is the whole program's.
  [[maybe_unused]] const int now = nice(niceness);
  const sched_param none{};
  sched_setscheduler(0, SCHED_BATCH, &none);  // So that being given a job does not take the core from the giver.
#endif
}

bool has_terminal() { return isatty(STDERR_FILENO) != 0; }

/// Where X11 runs, a graphics card is reached through one of these: Mesa's, Nvidia's, WSL's, Arm's or Vivante's.
bool has_graphics_device() {
  constexpr std::array devices{"/dev/dri", "/dev/nvidiactl", "/dev/nvmap", "/dev/dxg", "/dev/mali0", "/dev/galcore"};
  return std::any_of(devices.begin(), devices.end(), [](const char* device) {
    std::error_code unknown;
    return std::filesystem::exists(device, unknown) || unknown;
  });
}

struct SystemFonts::Catalogue {
  Owned<FcConfig> config{FcInitLoadConfigAndFonts(), FcConfigDestroy};
};

SystemFonts::SystemFonts() : catalogue_(std::make_unique<Catalogue>()) {}

SystemFonts::~SystemFonts() = default;

std::optional<FontFile> SystemFonts::best_for(std::u32string_view letters) const {
  FcConfig* const config = catalogue_->config.get();
  if (config == nullptr) return std::nullopt;
  const Owned<FcCharSet> set(FcCharSetCreate(), FcCharSetDestroy);
  for (const char32_t code : letters) FcCharSetAddChar(set.get(), code);
  const Owned<FcPattern> wish(
      FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:bold:scalable=true:color=false")), FcPatternDestroy);
  FcPatternAddCharSet(wish.get(), FC_CHARSET, set.get());
  FcConfigSubstitute(config, wish.get(), FcMatchPattern);
  FcDefaultSubstitute(wish.get());

  FcResult result{};
  const Owned<FcPattern> match(FcFontMatch(config, wish.get(), &result), FcPatternDestroy);
  FcChar8* file = nullptr;
  if (match == nullptr || FcPatternGetString(match.get(), FC_FILE, 0, &file) != FcResultMatch) return std::nullopt;
  FontFile font{reinterpret_cast<const char*>(file)};
  FcPatternGetInteger(match.get(), FC_INDEX, 0, &font.index);
  return font;
}

}  // namespace qs::platform
