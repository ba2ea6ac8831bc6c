#include "quarterstitch/document/shared_file.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/document/merge.hpp"
#include "quarterstitch/document/open_room.hpp"
#include "quarterstitch/storage/safe_write.hpp"

namespace qs::document {

namespace fs = std::filesystem;

namespace {

/// Gives where it is kept, or nothing.
fs::path rescue(const fs::path& wanted, const fs::path& so_far, const std::string& bytes) {
  if (!so_far.empty()) return storage::write_safely(so_far, bytes) ? fs::path() : so_far;
  std::error_code reported_by_the_write;
  fs::create_directories(wanted.parent_path(), reported_by_the_write);
  return storage::create_under_free_name(wanted, bytes).value.value_or(fs::path());
}

}  // namespace

SharedFile::SharedFile(const fs::path& file, Document room, formats::DataFolder data, fs::path refuge)
    : data_(std::move(data)),
      refuge_(std::move(refuge)),
      watcher_(file),
      room_(std::move(room)),
      saved_(room_.bytes()),
      outside_(saved_),
      saved_revision_(room_.revision()) {
  watcher_.expect(saved_);
}

jobs::Job<SharedFile::Write> SharedFile::next_write() const {
  const fs::path refuge = refuge_.empty() ? refuge_ : refuge_ / path().filename();
  return jobs::Job<Write>::of([file = path(), expected = saved_, refuge,
                               write = Write{room_.bytes(), room_.revision(), {}, rescued_}]() mutable {
    write.result = storage::write_unless_changed(file, expected, write.bytes);
    if (!write.result.value && !refuge.empty()) write.rescued = rescue(refuge, write.rescued, write.bytes);
    return std::move(write);
  });
}

void SharedFile::finish_write() {
  const Write write = std::exchange(writing_, {}).get();
  rescued_ = write.rescued;
  fault_ = write.result.value ? std::nullopt : std::optional(write.result.diagnostics.front());
  if (write.result.value != true) return;
  saved_ = write.bytes;
  saved_revision_ = write.revision;
  watcher_.expect(saved_);
}

std::optional<SharedFile::OutsideSave> SharedFile::sync(Time now) {
  if (writing_ && writing_.is_done()) finish_write();
  if (writing_) return std::nullopt;
  if (now >= next_look_) {
    next_look_ = now + storage::FileWatcher::settling_time;
    std::error_code unknown;
    if (watcher_.poll(now) && fs::exists(path(), unknown))
      return take(watcher_.content() ? Loaded<std::string>{watcher_.content()} : read_file(path()));
  }
  if (is_saved() || !mistakes_.empty() || now < next_save_) return std::nullopt;
  constexpr int patience_after_fault = 4;
  next_save_ = now + between_saves * (fault_ ? patience_after_fault : 1);
  writing_ = next_write();
  writing_.queue(writer_, jobs::Turn::last);
  return std::nullopt;
}

void SharedFile::flush() {
  if (writing_) finish_write();
  // A save from outside may come between any two of these.
  for (int tries = 0; tries < 3 && !is_saved() && mistakes_.empty(); ++tries) {
    writing_ = next_write();
    finish_write();
    if (fault_) return;
    if (!is_saved()) take(read_file(path()));
  }
  if (!is_saved()) keep_drawing();
}

fs::path SharedFile::keep_drawing() {
  if (std::exchange(kept_revision_, room_.revision()) == room_.revision()) return {};
  return rescue(fs::path(path()) += ".drawn.bak", {}, room_.bytes());
}

SharedFile::OutsideSave SharedFile::take(const Loaded<std::string>& text) {
  Loaded<Document> theirs = text.value ? open_room(path(), *text.value, data_) : Loaded<Document>{{}, text.diagnostics};
  if (!theirs.value) {
    mistakes_ = std::move(theirs.diagnostics);
    return {is_saved() ? fs::path() : keep_drawing()};
  }
  mistakes_.clear();
  Document& next = *theirs.value;
  const Document saved = opened(saved_);
  const bool takes_unsaved = merge(next, saved, room_);

  // The text editor may not have read what was saved here since its own last save.
  Document both = next;
  const bool is_resized_alike =
      next.tiles()->area() == saved.tiles()->area() && saved.tiles()->area() != opened(outside_).tiles()->area();
  const bool takes_saved = merge(both, opened(outside_), saved) || is_resized_alike;
  lost_.reset();
  if (both.revision() != next.revision()) lost_ = {outside_, saved_};

  OutsideSave news{takes_unsaved && takes_saved && !lost_ ? fs::path() : keep_drawing()};
  room_.become(next);
  saved_ = outside_ = *text.value;
  watcher_.expect(saved_);
  saved_revision_ = room_.bytes() == saved_ ? room_.revision() : 0;
  return news;
}

void SharedFile::keep_both() {
  if (const auto lost = std::exchange(lost_, std::nullopt)) merge(room_, opened(lost->first), opened(lost->second));
}

Loaded<fs::path> SharedFile::restore() {
  const std::string bytes = room_.bytes();
  const storage::Written written = storage::write_keeping_copy(path(), bytes);
  if (written.fault) return {std::nullopt, {*written.fault}};
  mistakes_.clear();
  saved_ = bytes;
  saved_revision_ = room_.revision();
  watcher_.expect(saved_);
  return {written.copy, {}};
}

}  // namespace qs::document
