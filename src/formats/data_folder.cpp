#include "quarterstitch/formats/data_folder.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "file_names.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/platform/folders.hpp"

namespace qs::formats {
namespace {

namespace fs = std::filesystem;

constexpr const char* override_variable = "QUARTERSTITCH_DATA";

std::vector<std::string> names_in(const fs::path& folder, std::string_view suffix) {
  std::vector<std::string> names;
  for (const fs::path& file : scan_files(folder).value.value_or(std::vector<fs::path>{})) {
    const std::string name = file.filename().string();
    if (name.ends_with(suffix) && file.parent_path() == folder) {
      names.push_back(name.substr(0, name.size() - suffix.size()));
    }
  }
  return names;
}

bool holds_assets(const DataFolder& data) {
  std::error_code error;
  return fs::is_directory(data.assets() / "feels", error);
}

}  // namespace

std::string_view face_of(std::string_view theme) {
  return theme.substr(0, theme.size() - (theme.ends_with(reverse_suffix) ? reverse_suffix.size() : 0));
}

fs::path own_theme_file(std::string_view theme) { return fs::path(theme).is_absolute() ? face_of(theme) : ""; }

fs::path DataFolder::feel(std::string_view name) const { return (assets() / "feels" / name) += feel_suffix; }
fs::path DataFolder::theme(std::string_view name) const { return (assets() / "themes" / name) += theme_suffix; }
std::vector<std::string> DataFolder::feel_names() const { return names_in(assets() / "feels", feel_suffix); }
std::vector<std::string> DataFolder::theme_names() const { return names_in(assets() / "themes", theme_suffix); }

Loaded<DataFolder> find_data_folder(const fs::path& program) {
  const std::string variable = override_variable;
  if (const char* chosen = std::getenv(override_variable); chosen != nullptr && *chosen != '\0') {
    if (holds_assets({chosen})) return {DataFolder{chosen}, {}};
    return {std::nullopt,
            {file_error(chosen, fmt::format("{} names this folder, but it has no assets/feels", variable))}};
  }
  const fs::path folder = platform::program_folder(program);
  const DataFolder installed{platform::installed_data(folder)};
  for (const DataFolder& data : {installed, DataFolder{(folder / QUARTERSTITCH_SOURCE_DIR).lexically_normal()}}) {
    if (holds_assets(data)) return {data, {}};
  }
  const std::string advice =
      fmt::format("the game's assets are missing; set {} to the folder that holds 'assets'", variable);
  return {std::nullopt, {file_error(installed.root.string(), advice)}};
}

}  // namespace qs::formats
