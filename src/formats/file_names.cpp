#include "file_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/formats/file_finder.hpp"
#include "quarterstitch/platform/files.hpp"

namespace qs::formats {

namespace fs = std::filesystem;

namespace {

fs::path portable(std::string_view written) {
  std::u8string path(written.begin(), written.end());
  std::ranges::replace(path, u8'\\', u8'/');
  std::ranges::replace(path, u8'\0', u8'?');  // A NUL would end the path early, at some other file.
  return path;
}

bool climbs_out(const fs::path& relative) {
  return relative.empty() || relative.has_root_path() || *relative.lexically_normal().begin() == "..";
}

bool refuse_outside(const Field& field) {
  field.error(fmt::format("{} leads outside what is being shared", in_quotes(field.json().string)));
  return false;
}

}  // namespace

fs::path beside_link_or_target(const fs::path& file, const std::function<fs::path(const fs::path&)>& beside) {
  fs::path own = beside(file);
  std::error_code error;
  if (is_present(own) || !fs::is_symlink(file, error)) return own;
  const fs::path targets = beside(fs::weakly_canonical(file, error));
  return is_present(targets) ? targets : own;
}

fs::path path_from(const fs::path& file, std::string_view written) {
  FileFinder finder;
  return beside_link_or_target(
      file, [&](const fs::path& each) { return finder.find(each.parent_path(), portable(written)); });
}

fs::path carried_path(const fs::path& file, std::string_view written, std::string_view suffix) {
  const auto from = [&](const fs::path& named_in) {
    const fs::path as_written = path_from(named_in, written);
    if (is_present(as_written)) return as_written;
    const fs::path with_suffix = path_from(named_in, std::string(written) += suffix);
    return is_present(with_suffix) ? with_suffix : as_written;
  };
  const fs::path beside = from(file);
  if (is_present(beside) || climbs_out(portable(written))) return beside;
  const fs::path campaign = campaign_above(file);
  return !campaign.empty() && is_present(from(campaign)) ? from(campaign) : beside;
}

bool is_inside(const fs::path& file, const fs::path& folder) {
  std::error_code unknown;
  return !climbs_out(platform::real_path(file, unknown).lexically_relative(platform::real_path(folder, unknown)));
}

bool is_written_inside(const Field& field, std::string_view written) {
  const std::optional<fs::path>& fence = field.source().fence();
  if (!fence) return true;
  const fs::path from_fence = field.source().path().parent_path().lexically_relative(*fence) / portable(written);
  const bool names_a_drive = written.find(':') == 1;
  return !(fence->empty() || names_a_drive || climbs_out(from_fence)) || refuse_outside(field);
}

bool is_found_inside(const Field& field, const fs::path& found) {
  const std::optional<fs::path>& fence = field.source().fence();
  return !fence || is_inside(found, *fence) || refuse_outside(field);
}

std::string path_advice(std::string_view written) {
  return written.find_first_of("\b\f\n\r\t") == std::string_view::npos ? "" : ": " + std::string(backslash_advice);
}

}  // namespace qs::formats
