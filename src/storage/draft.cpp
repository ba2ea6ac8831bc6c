#include "draft.hpp"

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <random>
#include <utility>

#include "quarterstitch/platform/waiting.hpp"
#include "quarterstitch/storage/safe_write.hpp"

namespace qs::storage {
namespace {

namespace fs = std::filesystem;

constexpr const char* draft_prefix = ".quarterstitch-";  // Hidden, so that scans for rooms pass it by.
constexpr const char* draft_suffix = ".tmp";
constexpr std::chrono::hours draft_life{1};

using platform::Access;
using platform::File;

File open(const fs::path& path, Access access) {
  File file;
  fail_if(platform::patiently([&] {
    std::error_code error;
    file = platform::open_file(path, access, error);
    return error;
  }));
  return file;
}

void fill(File file, std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) fail(errno);
  fail_if(platform::flush_to_disk(file.get()));
  if (std::fclose(file.release()) != 0) fail(errno);
}

}  // namespace

void fail(int cause) { throw std::system_error(cause, std::generic_category()); }

void fail_if(const std::error_code& cause) {
  if (cause) throw std::system_error(cause);
}

Draft::Draft(const fs::path& target)
    : path_(target.parent_path() / (draft_prefix + std::to_string(std::random_device{}()) + draft_suffix)) {}

Draft::Draft(Draft&& other) noexcept : path_(std::exchange(other.path_, {})) {}

Draft::~Draft() {
  std::error_code ignored;
  if (!path_.empty()) fs::remove(path_, ignored);
}

Draft Draft::of_bytes(const fs::path& target, std::string_view bytes) {
  Draft draft(target);
  File file = open(draft.path_, Access::create);
  std::error_code ignored;  // Not every file system has permissions.
  if (const fs::file_status old = fs::status(target, ignored); fs::exists(old)) {
    fs::permissions(draft.path_, old.permissions(), ignored);
  }
  fill(std::move(file), bytes);
  return draft;
}

Draft Draft::of_copy(const fs::path& target, const fs::path& original) {
  Draft draft(target);
  fs::copy_file(original, draft.path_);
  fill(open(draft.path_, Access::append), {});
  return draft;
}

bool Draft::replace(const fs::path& target, const std::function<bool()>& may_replace) {
  bool is_refused = false;
  fail_if(platform::patiently([&] {
    is_refused = may_replace && !may_replace();
    return is_refused ? std::error_code() : platform::rename_over(path_, target);
  }));
  if (is_refused) return false;
  path_.clear();
  platform::flush_folder(target.parent_path());
  return true;
}

bool Draft::take_free_name(const fs::path& name) {
  const std::error_code cause = platform::patiently([&] { return platform::rename_unless_taken(path_, name); });
  if (cause == std::errc::file_exists) return false;
  fail_if(cause);
  path_.clear();
  platform::flush_folder(name.parent_path());
  return true;
}

void append_to(const fs::path& stream, std::string_view bytes) { fill(open(stream, Access::append), bytes); }

void remove_stale_drafts(const fs::path& folder) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    if (!name.starts_with(draft_prefix) || !name.ends_with(draft_suffix)) continue;
    std::error_code gone;
    const fs::file_time_type written = entry->last_write_time(gone);
    if (!gone && written < fs::file_time_type::clock::now() - draft_life) fs::remove(entry->path(), gone);
  }
}

}  // namespace qs::storage
