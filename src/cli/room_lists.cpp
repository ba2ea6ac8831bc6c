#include "room_lists.hpp"

#include <filesystem>
#include <set>
#include <utility>

namespace qs::cli {

std::vector<formats::Chapter> chapters_at(const std::vector<std::string>& paths, Diagnostics& diagnostics) {
  std::vector<formats::Chapter> chapters;
  std::set<std::filesystem::path> seen;
  std::error_code error;
  const auto add = [&](formats::Chapter chapter) {
    std::erase_if(chapter.rooms, [&](const std::filesystem::path& room) {
      return !seen.insert(absolute(room, error).lexically_normal()).second;
    });
    if (!chapter.rooms.empty()) chapters.push_back(std::move(chapter));
  };
  for (const std::string& path : paths) {
    const bool is_folder = std::filesystem::is_directory(path, error);
    if (!is_folder && !formats::is_campaign_file(path)) {
      add({.rooms = {path}});
      continue;
    }
    const Loaded<formats::Campaign> campaign = formats::load_campaign(path);
    append(diagnostics, campaign.diagnostics);
    if (campaign.value) {
      for (const formats::Chapter& chapter : campaign.value->chapters) add(chapter);
      add({.title = "Wrong sides", .rooms = campaign.value->wrong_sides()});
    }
    if (is_folder) add({.rooms = formats::scan_rooms(path).value.value_or(std::vector<std::filesystem::path>{})});
  }
  return chapters;
}

}  // namespace qs::cli
