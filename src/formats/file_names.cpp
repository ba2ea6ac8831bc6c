#include "file_names.hpp"

#include <algorithm>

#include "quarterstitch/formats/file_finder.hpp"

namespace qs::formats {

namespace fs = std::filesystem;

fs::path beside_link_or_target(const fs::path& file, const std::function<fs::path(const fs::path&)>& beside) {
  fs::path own = beside(file);
  std::error_code error;
  if (is_present(own) || !fs::is_symlink(file, error)) return own;
  const fs::path targets = beside(fs::weakly_canonical(file, error));
  return is_present(targets) ? targets : own;
}

fs::path path_from(const fs::path& file, std::string_view written) {
  std::u8string path(written.begin(), written.end());
  std::ranges::replace(path, u8'\\', u8'/');
  std::ranges::replace(path, u8'\0', u8'?');  // A NUL would end the path early, at some other file.
  FileFinder finder;
  return beside_link_or_target(file, [&](const fs::path& each) { return finder.find(each.parent_path(), path); });
}

std::string path_advice(std::string_view written) {
  return written.find_first_of("\b\f\n\r\t") == std::string_view::npos ? "" : ": " + std::string(backslash_advice);
}

}  // namespace qs::formats
