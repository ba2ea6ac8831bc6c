#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <set>

#include "file_names.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/platform/files.hpp"

namespace qs::formats {
namespace {

namespace fs = std::filesystem;

/// So that pointing the game at a whole disk ends with a message.
constexpr int max_entries = 100'000;

std::string lower_name(const fs::path& path) { return lower_case(path.filename().string()); }

/// Also editors' lock files, and the `._NAME` files that macOS leaves beside copies.
bool is_hidden(const fs::path& path) { return path.filename().string().starts_with('.'); }

/// Goes through each folder once, by its own path if it has one here, and otherwise by the first link to it.
class Scan {
 public:
  explicit Scan(const fs::path& top) : top_(top), waiting_{top} {}

  Loaded<std::vector<fs::path>> run() {
    for (; !waiting_.empty(); waiting_.pop_front()) {
      const fs::path folder = waiting_.front();
      const std::error_code error = list(folder);
      if (entries_ > max_entries) {
        const std::string why = fmt::format("this folder holds more than the limit of {} files", max_entries);
        return {std::nullopt, {file_error(top_.string(), why)}};
      }
      const std::string why = fmt::format("this folder cannot be read: {}", error.message());
      if (error && folder == top_) return {std::nullopt, {file_error(folder.string(), why)}};
      if (error) warn(folder, why);
      if (waiting_.size() == 1) follow_a_link();
    }
    std::ranges::sort(files_, naturally_before, [](const fs::path& file) { return file.generic_string(); });
    return {std::move(files_), std::move(skipped_)};
  }

 private:
  std::error_code list(const fs::path& folder) {
    std::error_code error;
    if (!listed_.insert(platform::real_path(folder, error)).second) return error;
    for (fs::directory_iterator entry(folder, error); !error && entry != end(entry); entry.increment(error)) {
      if (++entries_ > max_entries) break;
      if (!is_hidden(entry->path())) take(*entry);
    }
    return error;
  }

  void take(const fs::directory_entry& entry) {
    std::error_code unknown;  // A file that cannot be examined is listed, and reported by whoever opens it.
    const bool is_link = entry.is_symlink(unknown);
    if (is_link && entry.is_directory(unknown)) {
      links_.insert(entry.path());
    } else if (entry.is_directory(unknown)) {
      waiting_.push_back(entry.path());
    } else if (is_link && !entry.exists(unknown) && !entry.path().has_extension()) {
      warn(entry.path(), "this link leads nowhere");
    } else {
      files_.push_back(entry.path());
    }
  }

  /// One to a folder above the top would bring in all that lies beside it.
  void follow_a_link() {
    while (!links_.empty()) {
      const fs::path link = std::move(links_.extract(links_.begin()).value());
      std::error_code unknown;
      const fs::path way_down = fs::canonical(top_, unknown).lexically_relative(fs::canonical(link, unknown));
      if (way_down.empty() || *way_down.begin() == "..") return waiting_.push_back(link);
      warn(link, "this link leads round in a circle, and is not followed");
    }
  }

  void warn(const fs::path& path, const std::string& message) {
    skipped_.push_back(file_warning(path.string(), message));
  }

  const fs::path& top_;
  std::deque<fs::path> waiting_;
  std::set<fs::path> links_;   ///< To folders, not yet followed.
  std::set<fs::path> listed_;  ///< With their links resolved.
  std::vector<fs::path> files_;
  Diagnostics skipped_;
  int entries_ = 0;
};

}  // namespace

bool is_feel_file(const fs::path& path) { return lower_name(path).ends_with(feel_suffix); }
bool is_campaign_file(const fs::path& path) { return lower_name(path) == campaign_file_name; }

bool is_theme_file(const fs::path& path) { return lower_name(path).ends_with(theme_suffix); }
bool is_music_file(const fs::path& path) { return lower_name(path).ends_with(".ogg"); }
bool is_route_file(const fs::path& path) { return lower_name(path).ends_with(".route"); }

bool is_room_file(const fs::path& path) {
  const std::string name = lower_name(path);
  return name.ends_with(".json") && !is_hidden(path) && !is_campaign_file(path) && !is_feel_file(path) &&
         !name.ends_with(schema_suffix) && !is_theme_file(path);
}

Loaded<std::vector<fs::path>> scan_files(const fs::path& folder) { return Scan(folder).run(); }

Loaded<std::vector<fs::path>> scan_rooms(const fs::path& folder) {
  Loaded<std::vector<fs::path>> files = scan_files(folder);
  if (files.value) std::erase_if(*files.value, [](const fs::path& file) { return !is_room_file(file); });
  return files;
}

}  // namespace qs::formats
