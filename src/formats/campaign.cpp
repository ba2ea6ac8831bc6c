#include "quarterstitch/formats/campaign.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <set>

#include "file_names.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/fields.hpp"
#include "quarterstitch/formats/file_finder.hpp"

namespace qs::formats {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_chapters = 256;
constexpr std::size_t max_chapter_rooms = 1024;
constexpr std::size_t max_line_length = 80;  // What the map has room for.

std::string read_story_line(const Field& field) {
  std::string line = printable(trimmed(field.text().value_or("")));
  if (const std::size_t length = character_count(line); length > max_line_length) {
    field.error(fmt::format("a line may have {} characters, and this has {}", max_line_length, length));
  }
  return line;
}

std::optional<fs::path> read_listed_room(const Field& room, std::set<fs::path>& listed_rooms, Severity missing_room) {
  const std::optional<std::string> name = room.text();
  if (!name || !is_written_inside(room, trimmed(*name))) return std::nullopt;
  const fs::path path = path_from(room.source().path(), trimmed(*name));
  if (!is_found_inside(room, path)) return std::nullopt;
  std::error_code error;
  if (!fs::is_regular_file(path, error)) {
    const std::string message = fmt::format("there is no room file {}{}", in_quotes(*name), path_advice(*name));
    missing_room == Severity::error ? room.error(message) : room.warning(message);
  } else if (!listed_rooms.insert(path.lexically_normal()).second) {
    room.warning(fmt::format("{} is listed twice", in_quotes(*name)));
  }
  return path;
}

std::string read_music(const Field& field) {
  const std::string_view name = field ? trimmed(field.json().string) : "";
  if (!is_music_file(name)) return std::string(music_names[field.choice(music_names).value_or(0)]);
  if (!is_written_inside(field, name)) return "";
  const fs::path file = path_from(field.source().path(), name);
  std::error_code error;
  if (is_found_inside(field, file) && !fs::is_regular_file(file, error))
    field.error(fmt::format("there is no music file {}{}", in_quotes(name), path_advice(name)));
  return fs::absolute(file, error).string();
}

Chapter read_chapter(const Field& entry, std::set<fs::path>& listed_rooms, Severity missing_room) {
  Object keys = Field(entry.source(), &entry.json(), "a chapter").object();
  Chapter chapter{.title = printable(keys.get("title").text().value_or("")), .music = read_music(keys.get("music"))};
  if (const std::optional<std::size_t> patch = keys.get("patch").choice(patch_names))
    chapter.patch = patch_names[*patch];
  chapter.line = read_story_line(keys.get("line"));
  for (const Field& room : keys.require("rooms").items(1, max_chapter_rooms)) {
    if (const auto path = read_listed_room(room, listed_rooms, missing_room)) chapter.rooms.push_back(*path);
  }
  constexpr auto openers = std::to_array<std::string_view>({"chapter", "campaign"});
  const Field opened_by = keys.get("opened_by");
  const bool needs_every_thimble = opened_by.choice(openers) == 1;
  const Field wrong_side = keys.get("wrong_side");
  if (const auto path = read_listed_room(wrong_side, listed_rooms, missing_room))
    chapter.wrong_side = {*path, needs_every_thimble};
  if (opened_by && !wrong_side) opened_by.warning("'opened_by' does nothing in a chapter with no 'wrong_side'");
  keys.warn_of_unknown_keys();
  return chapter;
}

std::string title_of(const fs::path& folder) {
  std::error_code error;
  return printable(fs::canonical(folder, error).filename().string());
}

Loaded<Campaign> campaign_of_folder(const fs::path& folder) {
  const Loaded<std::vector<fs::path>> rooms = scan_rooms(folder);
  if (!rooms.value) return {std::nullopt, rooms.diagnostics};
  if (rooms.value->empty()) return {std::nullopt, {file_error(folder.string(), "this folder has no rooms (*.json)")}};

  std::vector<Chapter> chapters;
  for (const fs::path& room : *rooms.value) {
    if (chapters.empty() || chapters.back().rooms.back().parent_path() != room.parent_path()) {
      chapters.push_back({.title = title_of(room.parent_path())});
    }
    chapters.back().rooms.push_back(room);
  }
  return {Campaign{std::move(chapters), title_of(folder)}, rooms.diagnostics};
}

}  // namespace

std::vector<fs::path> Campaign::rooms() const {
  std::vector<fs::path> all;
  for (const Chapter& chapter : chapters) all.insert(all.end(), chapter.rooms.begin(), chapter.rooms.end());
  return all;
}

std::vector<fs::path> Campaign::wrong_sides() const {
  std::vector<fs::path> all;
  for (const Chapter& chapter : chapters) {
    if (chapter.wrong_side) all.push_back(chapter.wrong_side->room);
  }
  return all;
}

std::vector<fs::path> Campaign::every_room() const {
  std::vector<fs::path> all = rooms();
  std::ranges::copy(wrong_sides(), std::back_inserter(all));
  return all;
}

std::vector<std::string> Campaign::music() const {
  std::vector<std::string> all;
  for (const Chapter& chapter : chapters) all.insert(all.end(), chapter.rooms.size(), chapter.music);
  return all;
}

Loaded<Campaign> read_campaign(Source source, Severity missing_room) {
  const std::optional<Json> json = parse_json(source);
  Object file = Field(source, json).object();
  Campaign campaign{.file = source.path()};
  if (file.check_version(campaign_version)) {
    campaign.title = printable(trimmed(file.get("title").text().value_or("")));
    if (campaign.title.empty()) campaign.title = title_of(source.path().parent_path() / ".");
    std::set<fs::path> listed_rooms;
    for (const Field& entry : file.require("chapters").items(1, max_chapters)) {
      campaign.chapters.push_back(read_chapter(entry, listed_rooms, missing_room));
    }
    file.warn_of_unknown_keys();
  }
  return source.result(std::move(campaign));
}

Loaded<Campaign> load_pack(const fs::path& file, Severity missing_room) {
  Source source = Source::open(file);
  source.fence_in(file.parent_path());
  return read_campaign(std::move(source), missing_room);
}

fs::path campaign_above(const fs::path& file) {
  std::error_code unknown;
  FileFinder finder;
  for (fs::path folder = fs::absolute(file, unknown).lexically_normal(); folder.has_relative_path();) {
    folder = folder.parent_path();
    if (fs::path found = finder.find(folder, campaign_file_name); is_present(found)) return found;
  }
  return {};
}

Loaded<Campaign> load_campaign(const fs::path& path, Severity missing_room) {
  std::error_code error;
  if (fs::is_directory(path, error)) {
    const fs::path file = FileFinder().find(path, campaign_file_name);
    return is_present(file) ? read_campaign(Source::open(file), missing_room) : campaign_of_folder(path);
  }
  if (is_campaign_file(path)) return read_campaign(Source::open(path), missing_room);
  if (!is_present(path)) return {std::nullopt, {file_error(path.string(), "no such file or folder")}};
  return {Campaign{{Chapter{.rooms = {path}}}}, {}};
}

}  // namespace qs::formats
