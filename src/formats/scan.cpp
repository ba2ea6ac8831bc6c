#include <algorithm>

#include "file_names.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/formats/text.hpp"

namespace qs::formats {
namespace {

namespace fs = std::filesystem;

/// So that pointing the game at a whole disk ends with a message.
constexpr int max_entries = 100'000;

std::string lower_name(const fs::path& path) { return lower_case(path.filename().string()); }

/// Also editors' lock files, and the `._NAME` files that macOS leaves beside copies.
bool is_hidden(const fs::path& path) { return path.filename().string().starts_with('.'); }

}  // namespace

bool is_feel_file(const fs::path& path) { return lower_name(path).ends_with(feel_suffix); }
bool is_campaign_file(const fs::path& path) { return lower_name(path) == campaign_file_name; }

bool is_room_file(const fs::path& path) {
  const std::string name = lower_name(path);
  return name.ends_with(".json") && !is_hidden(path) && !is_campaign_file(path) && !is_feel_file(path) &&
         !name.ends_with(schema_suffix) && !name.ends_with(theme_suffix);
}

Loaded<std::vector<fs::path>> scan_files(const fs::path& folder) {
  std::vector<fs::path> files;
  Diagnostics skipped;
  std::vector<fs::path> waiting{folder};
  int entries = 0;
  while (!waiting.empty()) {
    const fs::path current = std::move(waiting.back());
    waiting.pop_back();
    std::error_code error;
    for (fs::directory_iterator entry(current, error); !error && entry != end(entry); entry.increment(error)) {
      if (++entries > max_entries) {
        const std::string why = "this folder holds more than the limit of " + counted(max_entries, "file");
        return {std::nullopt, {file_error(folder.string(), why)}};
      }
      if (is_hidden(entry->path())) continue;
      std::error_code unknown;  // What cannot be examined is listed, and reported by whoever opens it.
      if (!entry->is_directory(unknown)) {
        files.push_back(entry->path());
      } else if (!entry->is_symlink(unknown)) {  // A linked folder could lead round in a circle.
        waiting.push_back(entry->path());
      }
    }
    if (!error) continue;
    skipped.push_back(file_error(current.string(), "this folder cannot be read: " + error.message()));
    if (current == folder) return {std::nullopt, skipped};
    skipped.back().severity = Severity::warning;
  }
  std::ranges::sort(files, naturally_before, [](const fs::path& file) { return file.generic_string(); });
  return {std::move(files), skipped};
}

Loaded<std::vector<fs::path>> scan_rooms(const fs::path& folder) {
  Loaded<std::vector<fs::path>> files = scan_files(folder);
  if (files.value) std::erase_if(*files.value, [](const fs::path& file) { return !is_room_file(file); });
  return files;
}

}  // namespace qs::formats
