#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "quarterstitch/formats/source.hpp"

namespace qs::formats {

inline constexpr int campaign_version = 1;
inline constexpr std::string_view campaign_file_name = "campaign.json";

/// The loops in `assets/music`. The first is the default.
inline constexpr auto music_names =
    std::to_array<std::string_view>({"meadow", "workshop", "lagoon", "dusk", "sampler", "finale", "homecoming",
                                     "breeze", "snowfall", "mischief", "gallop"});

/// The drawings in `assets/art/story/patches`.
inline constexpr auto patch_names =
    std::to_array<std::string_view>({"sun", "kite", "flower", "pocket", "spool", "pincushion", "moth", "iron", "duck",
                                     "socks", "moon", "mitten", "cottage", "balloon", "jester", "sheep", "horseshoe"});

/// A room off the main path, which thimbles open.
struct WrongSide {
  std::filesystem::path room;
  bool needs_every_thimble = false;  ///< Of the campaign, and not only those of its chapter.
};

struct Chapter {
  std::string title;
  std::string music{music_names[0]};         ///< One of `music_names`, or an OGG file's absolute path.
  std::vector<std::filesystem::path> rooms;  ///< Ready to open. At least one.
  std::string patch{};                       ///< One of `patch_names`. Empty for one that is pieced from its theme.
  std::string line{};                        ///< Its part of the story. May be empty.
  std::optional<WrongSide> wrong_side{};
};

struct Campaign {
  std::vector<Chapter> chapters;  ///< At least one.
  std::string title{};            ///< Its folder's name, unless it has one of its own.
  std::filesystem::path file{};   ///< Empty for a folder that has no `campaign.json`.

  /// The main path, in playing order.
  std::vector<std::filesystem::path> rooms() const;

  /// In their chapters' order.
  std::vector<std::filesystem::path> wrong_sides() const;

  /// The main path, and then the wrong sides.
  std::vector<std::filesystem::path> every_room() const;

  /// The tune for each of `rooms()`.
  std::vector<std::string> music() const;
};

/// Whether a scan takes it for a room: `*.json`, but not `campaign.json`, a feel, a theme, a schema or a hidden file.
bool is_room_file(const std::filesystem::path& path);
bool is_feel_file(const std::filesystem::path& path);
bool is_campaign_file(const std::filesystem::path& path);
bool is_theme_file(const std::filesystem::path& path);
bool is_music_file(const std::filesystem::path& path);
bool is_route_file(const std::filesystem::path& path);

/// Whether a path, once its links are followed, is in the folder or below it.
bool is_inside(const std::filesystem::path& file, const std::filesystem::path& folder);

/// The `campaign.json` in a file's folder, or in the nearest above that has one. Empty if none has.
std::filesystem::path campaign_above(const std::filesystem::path& file);

/// Every file in a folder and the folders below it, hidden ones aside, in natural order. Links are followed.
Loaded<std::vector<std::filesystem::path>> scan_files(const std::filesystem::path& folder);

/// The room files among them.
Loaded<std::vector<std::filesystem::path>> scan_rooms(const std::filesystem::path& folder);

/// Reads a `campaign.json`. The rooms that it lists are not opened; `missing_room` is how grave it is if one is absent.
Loaded<Campaign> read_campaign(Source source, Severity missing_room = Severity::error);

/// A pack's `campaign.json`, which may name nothing outside its folder.
Loaded<Campaign> load_pack(const std::filesystem::path& file, Severity missing_room = Severity::error);

/// What to play for a path: a `campaign.json` or a folder that has one; else a folder's rooms in natural order, a
/// chapter to each folder; else the one room that the path names.
Loaded<Campaign> load_campaign(const std::filesystem::path& path, Severity missing_room = Severity::error);

}  // namespace qs::formats
