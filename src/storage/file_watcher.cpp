#include "quarterstitch/storage/file_watcher.hpp"

#include <utility>

#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/formats/source.hpp"
#include "quarterstitch/platform/files.hpp"

namespace qs::storage {

FileWatcher::FileWatcher(std::filesystem::path file)
    : path_(std::move(file)), reported_(read_file(path_).value), latest_(reported_) {}

bool FileWatcher::poll(Time now) {
  if (platform::is_held(path_)) return false;  // An editor is in the middle of a save.
  if (Content content = read_file(path_).value; content != latest_) {
    latest_ = std::move(content);
    latest_since_ = now;
  }
  const bool vanished = !latest_ || latest_->empty();
  if (latest_ == reported_ || now - latest_since_ < (vanished ? vanishing_time : settling_time)) return false;
  reported_ = latest_;
  return true;
}

}  // namespace qs::storage
