#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace qs::storage {

using Messages = std::vector<std::string>;

/// One save, `Progress` or `Settings`, and its good copy `NAME.bak`.
template <class Value>
class SaveFile {
 public:
  explicit SaveFile(std::filesystem::path path) : path_(std::move(path)) {}

  /// The file's value; failing that the good copy's; failing that a new one.
  Value load(Messages& messages);

  /// Merges `mine` with what is on disk and writes that, unless nothing has changed. After a failure the next call
  /// tries again, and the same trouble is not told twice running.
  void save(const Value& mine, Messages& messages);

  /// Whether the value came from the good copy, and the file has yet to be written again.
  bool needs_restoring() const { return needs_restoring_; }

  /// Whether the file may not be written, or the last save failed.
  bool is_failing() const { return is_failing_; }

  /// Why the last save failed, whether or not that was told. Empty if `mine` is safely on disk.
  Messages why_unsaved(const Value& mine) const { return mine == base_ ? Messages{} : told_; }

 private:
  void merge_and_write(const Value& mine, Messages& messages);

  std::filesystem::path path_;
  Value base_;  ///< As last loaded or given to a save that worked: what differs from it is this game's own doing.
  bool needs_restoring_ = false;
  bool is_failing_ = false;
  Messages told_;
};

}  // namespace qs::storage
