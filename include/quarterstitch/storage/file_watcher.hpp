#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>

namespace qs::storage {

/// Tells when a file has been saved with new content.
///
/// It compares the bytes that the path leads to, never times or sizes. So it sees a save in place, by rename, by
/// deleting and creating, within one timestamp, through a symbolic link and on a network drive, all alike.
class FileWatcher {
 public:
  /// A moment on a steady clock, counted from any origin.
  using Time = std::chrono::microseconds;

  /// New content must stay the same this long, so that a save under way is not taken for a broken one.
  static constexpr Time settling_time = std::chrono::milliseconds{20};

  /// The same for a file that is missing or empty, as it is in the middle of many editors' saves.
  static constexpr Time vanishing_time = std::chrono::milliseconds{250};

  /// What the file holds now is not news. It need not exist.
  explicit FileWatcher(std::filesystem::path file);

  const std::filesystem::path& path() const { return path_; }

  /// Reads the file. True once for each change, when it has settled.
  bool poll(Time now);

  using Content = std::optional<std::string>;  ///< Nothing if the file cannot be read.

  /// As of the last change that was told of.
  const Content& content() const { return reported_; }

  /// Says that the caller has just written this, which is then no news.
  void expect(const std::string& bytes) { reported_ = latest_ = bytes; }

 private:
  std::filesystem::path path_;
  Content reported_;
  Content latest_;
  Time latest_since_{};
};

}  // namespace qs::storage
