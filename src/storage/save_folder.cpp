#include "quarterstitch/storage/save_folder.hpp"

#include <fmt/core.h>

#include <cerrno>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/platform/files.hpp"
#include "quarterstitch/platform/folders.hpp"

namespace qs::storage {

namespace fs = std::filesystem;

fs::path user_save_folder() {
  const fs::path home = platform::data_home();
  if (home.empty()) return {};
  fs::path folder;
  for (const fs::path& part : home / "quarterstitch") {
    std::error_code told_later;
    if (fs::create_directory(folder /= part, told_later)) fs::permissions(folder, fs::perms::owner_all, told_later);
  }
  return folder;
}

std::string why_unsavable(const fs::path& folder) {
  if (folder.empty())
    return "Nothing will be saved: there is no home folder. Set HOME, or start with --save-dir FOLDER.";
  std::error_code error;
  fs::path nearest = fs::absolute(folder, error);
  while (!fs::exists(fs::symlink_status(nearest, error)) && nearest.has_relative_path())
    nearest = nearest.parent_path();
  const bool is_folder = fs::is_directory(nearest, error);
  if (is_folder && platform::may_write(nearest)) return "";
  const std::string cause = std::generic_category().message(is_folder ? errno : ENOTDIR);
  return fmt::format("Nothing can be saved in {}: {}.", printable(folder.string()), cause);
}

}  // namespace qs::storage
