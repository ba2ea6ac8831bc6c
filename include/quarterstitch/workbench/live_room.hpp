#pragma once

#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/storage/file_watcher.hpp"

namespace qs::workbench {

/// A room as it is on disk, followed through every save of its file, its feel file and its proof.
class LiveRoom {
 public:
  LiveRoom(std::filesystem::path file, formats::DataFolder data);

  /// Whether there was a save, which `latest` then shows. It may be called on every frame.
  bool poll(storage::FileWatcher::Time now);

  /// The same for its proof.
  bool poll_proof(storage::FileWatcher::Time now);

  const std::filesystem::path& proof() const { return proof_.path(); }
  const std::filesystem::path& file() const { return room_.path(); }
  const formats::LoadedRoom& latest() const { return latest_; }

 private:
  void read();

  formats::DataFolder data_;
  storage::FileWatcher room_;
  storage::FileWatcher proof_;
  std::optional<storage::FileWatcher> feel_;
  storage::FileWatcher::Time next_look_{};
  storage::FileWatcher::Time next_look_at_proof_{};
  formats::LoadedRoom latest_;
};

}  // namespace qs::workbench
