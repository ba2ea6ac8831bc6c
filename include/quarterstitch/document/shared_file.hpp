#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>

#include "quarterstitch/document/document.hpp"
#include "quarterstitch/formats/data_folder.hpp"
#include "quarterstitch/jobs/job.hpp"
#include "quarterstitch/storage/file_watcher.hpp"

namespace qs::document {

/// A room's file, which a text editor may have open too. Every change to the document is saved within moments, and
/// every save from outside becomes one more step in it. docs/editor.md says what happens in a clash.
class SharedFile {
 public:
  using Time = storage::FileWatcher::Time;

  static constexpr Time between_saves = std::chrono::milliseconds{250};

  /// `room` is what `open_room` made of the file. While the file cannot be written, the room is kept in `refuge`.
  SharedFile(const std::filesystem::path& file, Document room, formats::DataFolder data, std::filesystem::path refuge);
  SharedFile(const SharedFile&) = delete;
  SharedFile& operator=(const SharedFile&) = delete;
  ~SharedFile() { flush(); }

  const std::filesystem::path& path() const { return watcher_.path(); }
  Document& room() { return room_; }
  const Document& room() const { return room_; }

  struct OutsideSave {
    std::filesystem::path copy{};  ///< Of the room as it was drawn, if the save clashed with that.
  };

  /// Call often. It never waits for a write.
  std::optional<OutsideSave> sync(Time now);

  /// Saves what is left, and waits for it.
  void flush();

  bool is_saved() const { return !writing_ && saved_revision_ == room_.revision(); }

  /// Why the file's text cannot be drawn in just now. Nothing is saved over it until it is mended, or `restore`d.
  const Diagnostics& mistakes() const { return mistakes_; }

  /// Puts the room in place of such a text, and gives where that is kept.
  Loaded<std::filesystem::path> restore();

  /// Why the last write failed, and where the room is kept meanwhile, if anywhere.
  const std::optional<Diagnostic>& fault() const { return fault_; }
  const std::filesystem::path& rescued() const { return rescued_; }

  /// Whether the last save from outside took back something drawn, as one from a stale buffer does.
  bool can_keep_both() const { return lost_.has_value(); }

  /// Draws that again, over the save.
  void keep_both();

 private:
  struct Write {
    std::string bytes;
    std::uint64_t revision = 0;
    Loaded<bool> result;
    std::filesystem::path rescued;
  };

  Document opened(const std::string& bytes) const { return Document::open(path(), bytes).value.value(); }
  jobs::Job<Write> next_write() const;
  void finish_write();
  OutsideSave take(const Loaded<std::string>& text);
  std::filesystem::path keep_drawing();

  formats::DataFolder data_;
  std::filesystem::path refuge_;
  storage::FileWatcher watcher_;
  Document room_;

  std::string saved_;    ///< The last text that the room and the file had in common.
  std::string outside_;  ///< The last that did not come from here.
  std::uint64_t saved_revision_ = 0;
  std::uint64_t kept_revision_ = 0;                          ///< Of the last copy.
  std::optional<std::pair<std::string, std::string>> lost_;  ///< The room before and after what was taken back.

  Diagnostics mistakes_;
  std::optional<Diagnostic> fault_;
  std::filesystem::path rescued_;

  Time next_look_{};
  Time next_save_{};
  jobs::Workers writer_{1, jobs::Rank::equal};
  jobs::Job<Write> writing_;
};

}  // namespace qs::document
