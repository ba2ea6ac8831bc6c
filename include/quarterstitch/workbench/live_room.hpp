#pragma once

#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/storage/file_watcher.hpp"

namespace qs::workbench {

/// A room as it is on disk, followed through every save of its file and of its feel file.
class LiveRoom {
 public:
  LiveRoom(std::filesystem::path file, formats::DataFolder data);

  /// Whether there was a save, which `latest` then shows. It may be called on every frame.
  bool poll(storage::FileWatcher::Time now);

  const std::filesystem::path& file() const { return room_.path(); }
  const formats::LoadedRoom& latest() const { return latest_; }

 private:
  void read();

  formats::DataFolder data_;
  storage::FileWatcher room_;
  std::optional<storage::FileWatcher> feel_;
  storage::FileWatcher::Time next_look_{};
  formats::LoadedRoom latest_;
};

}  // namespace qs::workbench
