#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "quarterstitch/formats/data_folder.hpp"
#include "quarterstitch/storage/sighting.hpp"
#include "quarterstitch/storage/store.hpp"

namespace qs::storage {

/// Finds each room's record, which follows the room through renames, moves and edits. docs/saves.md has the rules.
///
/// A record's key is the *place* that its room had when it was made, and never changes. A campaign room's place is its
/// file's stem, with its folders if another has the same. Any other's is its path.
class RoomRecords {
 public:
  using Path = std::filesystem::path;

  /// The store must outlive it.
  RoomRecords(Store& store, const std::vector<Path>& campaign, formats::DataFolder data);

  /// Tells of a room that has just been read, and may have changed since it was last. What that teaches of a record's
  /// whereabouts goes to the disk with the store's next save.
  void notice(const Path& room, const world::Plan& plan);

  /// Empty for a room that was never cleared or skipped.
  const RoomRecord& find(const Path& room) const;

  /// As it was last read or noticed.
  bool has_thimble(const Path& room) const;

  /// The record to add to, which from now on is this room's as it was last noticed.
  RoomRecord& claim(const Path& room);

  /// For a room with no record, the one that it would get.
  std::string key_of(const Path& room) const;

  /// One spelling for a file, however it was reached: for a campaign room, the campaign's own.
  const Path& file_of(const Path& room) const { return known(room).sighting.file; }

 private:
  struct Known {
    Sighting sighting;
    std::string key{};  ///< Empty while it has no record.
    bool is_sure = false;
  };

  Known& known(const Path& room) const;
  Known& entry_for(const Path& room) const;
  Sighting sighting_outside(const Path& file) const;
  void read(Sighting& room) const;
  std::vector<Sighting> with_rivals(const Sighting& room) const;
  void match_outside(Known& room) const;
  void match_campaign();
  void note_if_sure(const Known& room);

  Store& store_;
  formats::DataFolder data_;
  Path folder_;                 ///< The save folder, resolved.
  std::vector<Path> campaign_;  ///< Resolved, each once.
  // Remembered, since finding them asks the file system.
  mutable std::map<Path, Path> resolved_;
  mutable std::map<Path, Known> rooms_;  ///< By resolved path.
};

}  // namespace qs::storage
