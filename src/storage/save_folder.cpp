#include "quarterstitch/storage/save_folder.hpp"

#include <fmt/core.h>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/platform/files.hpp"
#include "quarterstitch/platform/folders.hpp"

namespace qs::storage {

namespace fs = std::filesystem;

namespace {

/// With any folders on the way, each for its owner alone.
void create_private(const fs::path& folder) {
  std::error_code told_later;
  if (!folder.has_relative_path() || fs::exists(folder, told_later)) return;
  create_private(folder.parent_path());
  if (fs::create_directory(folder, told_later)) fs::permissions(folder, fs::perms::owner_all, told_later);
}

}  // namespace

fs::path user_save_folder() {
  const fs::path home = platform::data_home();
  if (home.empty()) return {};
  fs::path folder = home / "quarterstitch";
  create_private(folder);
  return folder;
}

std::string why_unsavable(const fs::path& folder) {
  if (folder.empty())
    return "Nothing will be saved: there is no home folder. Set HOME, or start with --save-dir FOLDER.";
  std::error_code error;
  fs::path nearest = fs::absolute(folder, error);
  while (!fs::exists(fs::symlink_status(nearest, error)) && nearest.has_relative_path())
    nearest = nearest.parent_path();
  const std::error_code cause = fs::is_directory(nearest, error) ? platform::why_unwritable(nearest)
                                                                 : std::make_error_code(std::errc::not_a_directory);
  return cause ? fmt::format("Nothing can be saved in {}: {}.", printable(folder.string()), cause.message()) : "";
}

}  // namespace qs::storage
