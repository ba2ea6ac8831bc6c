#include "quarterstitch/platform/folders.hpp"

#include <cstdlib>

namespace qs::platform {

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

}  // namespace qs::platform
