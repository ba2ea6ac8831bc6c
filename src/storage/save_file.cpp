#include "save_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <type_traits>

#include "copies.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/platform/waiting.hpp"
#include "quarterstitch/storage/safe_write.hpp"
#include "save_copy.hpp"
#include "save_formats.hpp"

namespace qs::storage {
namespace {

namespace fs = std::filesystem;
using State = SaveCopy::State;

// How long to wait for another copy of the game. The player waits for a load, but not for a save.
constexpr std::chrono::milliseconds load_patience{250};
constexpr std::chrono::milliseconds save_patience{5000};

fs::path good_copy_of(fs::path path) { return path += ".bak"; }

/// The best that a save and its good copy have to offer.
template <class Value>
struct OnDisk {
  std::optional<Value> value;
  formats::Json tree = formats::Json::object();
  bool needs_restoring = false;  ///< The value is not from the file as it stands.
  bool is_typed = false;
  bool may_write = false;
  bool may_write_copy = false;
};

template <class Value>
OnDisk<Value> look_at(const fs::path& path, bool may_move, Messages& messages) {
  // Progress is only ever written by the game, so a fault in it is damage, and the good copy has all that it had.
  constexpr Faults faults = std::is_same_v<Value, Settings> ? Faults::fall_back : Faults::damage_it;
  Value spare;
  SaveCopy copy = examine(good_copy_of(path), may_move, faults, [&](formats::Object& object) { read(object, spare); });
  Value own = faults == Faults::fall_back ? spare : Value{};
  SaveCopy file = examine(path, may_move, faults, [&](formats::Object& object) { read(object, own); });

  OnDisk<Value> found{.may_write_copy = copy.state != State::untouchable};
  if (file.state == State::good) {
    found.value = std::move(own);
    found.tree = std::move(file.tree);
    found.may_write = true;
    found.is_typed = file.is_typed;
    for (const SaveCopy* each : {&file, &copy}) {
      if (!each->trouble.empty()) messages.push_back(each->trouble);
    }
    return found;
  }

  found.may_write = file.state != State::untouchable && found.may_write_copy;
  std::vector<std::string> sentences{file.trouble};
  if (copy.state == State::good) {
    found.value = std::move(spare);
    found.tree = std::move(copy.tree);
    found.needs_restoring = true;
    if (file.trouble.empty()) sentences.push_back(fmt::format("{} is missing.", path.filename().string()));
    sentences.emplace_back("The last good copy is used.");
  } else if (file.state == State::set_aside && own != Value{}) {
    found.value = std::move(own);
    found.needs_restoring = true;
    sentences.emplace_back("What could be read of it is used.");
  } else if (file.state != State::untouchable) {
    sentences.push_back(copy.trouble);
  }
  if (!found.may_write) sentences.emplace_back("It is left untouched, so changes are not saved.");
  std::erase(sentences, "");
  if (!sentences.empty()) messages.push_back(joined(sentences, " "));
  return found;
}

std::string failure(const fs::path& path, const std::string& cause) {
  return fmt::format("Could not save {}: {}.", printable(path.string()), cause);
}

bool is_readable(std::string_view text) {
  formats::Source source({}, text, max_save_size);
  return formats::parse_json(source).has_value();
}

bool write_or_tell(const fs::path& path, std::string_view text, Messages& messages) {
  const std::error_code error = replace_safely(path, text);
  if (error) messages.push_back(failure(path, error.message()));
  return !error;
}

bool keep_copy_or_tell(const fs::path& path, Messages& messages) {
  try {
    keep_numbered_copy(path);
    return true;
  } catch (const std::system_error& error) {
    messages.push_back(failure(path, error.code().message()));
    return false;
  }
}

}  // namespace

template <class Value>
Value SaveFile<Value>::load(Messages& messages) {
  const platform::FolderLock lock(path_.parent_path(), load_patience);
  OnDisk<Value> found = look_at<Value>(path_, !lock.timed_out(), told_);
  messages.insert(messages.end(), told_.begin(), told_.end());
  needs_restoring_ = found.needs_restoring && found.may_write;
  is_failing_ = !found.may_write;
  base_ = std::move(found.value).value_or(Value{});
  return base_;
}

template <class Value>
void SaveFile<Value>::save(const Value& mine, Messages& messages) {
  if (mine == base_ && !needs_restoring_) return;
  Messages troubles;
  is_failing_ = true;
  merge_and_write(mine, troubles);
  for (const std::string& trouble : troubles) {
    if (std::ranges::find(told_, trouble) == told_.end()) messages.push_back(trouble);
  }
  told_ = std::move(troubles);
}

template <class Value>
void SaveFile<Value>::merge_and_write(const Value& mine, Messages& messages) {
  std::error_code error;
  fs::create_directories(path_.parent_path(), error);
  if (error) return messages.push_back(failure(path_, error.message()));
  const platform::FolderLock lock(path_.parent_path(), save_patience);
  if (lock.timed_out()) return messages.push_back(failure(path_, "another copy of the game is holding the folder"));
  remove_stale_drafts(path_.parent_path());

  Messages findings;
  OnDisk<Value> found = look_at<Value>(path_, true, findings);
  if (!needs_restoring_ || !found.may_write) messages = findings;  // Otherwise the load has told of it.
  if (!found.may_write) return;
  set(found.tree, "version", formats::Json::of_number(save_version));
  write(found.tree, merge(base_, mine, std::move(found.value).value_or(base_)));
  const std::string text = formats::write_json(found.tree);
  if (!is_readable(text)) return messages.push_back(failure(path_, "it would be too large to read back"));

  if (found.is_typed && !keep_copy_or_tell(path_, messages)) return;
  if (!write_or_tell(path_, text, messages)) return;
  base_ = mine;
  needs_restoring_ = is_failing_ = false;
  if (found.may_write_copy) write_or_tell(good_copy_of(path_), text, messages);
}

template class SaveFile<Progress>;
template class SaveFile<Settings>;

}  // namespace qs::storage
