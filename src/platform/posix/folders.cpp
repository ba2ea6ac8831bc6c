#include "quarterstitch/platform/folders.hpp"

#include <cstdlib>

#ifdef __APPLE__
#include <mach-o/dyld.h>

#include <array>
#include <climits>
#include <cstdint>
#endif

namespace qs::platform {
namespace {

std::filesystem::path link_to_program() {
#ifdef __APPLE__
  std::array<char, PATH_MAX> path{};
  std::uint32_t size = path.size();
  return _NSGetExecutablePath(path.data(), &size) == 0 ? path.data() : "";
#else
  return "/proc/self/exe";
#endif
}

}  // namespace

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
  std::filesystem::path found = std::filesystem::canonical(link_to_program(), error);
  if (error) found = std::filesystem::canonical(argument, error);
  return found.parent_path();
}

std::filesystem::path installed_data(const std::filesystem::path& program_folder) {
  return program_folder.parent_path() / "share" / "quarterstitch";
}

}  // namespace qs::platform
