#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "quarterstitch/storage/progress.hpp"
#include "quarterstitch/storage/settings.hpp"

namespace qs::storage {

/// `progress.json` and `settings.json` in one folder. Trouble never throws: it becomes a message for the player.
class Store {
 public:
  /// Loads both. The folder is made at the first save. With an empty path, nothing is loaded or saved.
  explicit Store(std::filesystem::path folder = {});
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;

  /// Saves, and waits for it. A failure, and any message not yet taken, goes to standard error.
  ~Store();

  const std::filesystem::path& folder() const { return folder_; }
  Progress& progress() { return progress_; }
  const Progress& progress() const { return progress_; }
  Settings& settings() { return settings_; }
  const Settings& settings() const { return settings_; }

  /// Returns at once: another thread merges whatever has changed with what is on disk, and writes it.
  void save();

  void wait_until_saved();

  /// False while there is nowhere to save progress, or its last save failed.
  bool keeps_progress() const;

  /// Sentences for the player, each given once.
  std::vector<std::string> take_messages();

 private:
  class Writer;

  std::filesystem::path folder_;
  Progress progress_;
  Settings settings_;
  std::unique_ptr<Writer> writer_;
};

}  // namespace qs::storage
