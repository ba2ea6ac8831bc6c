#include "quarterstitch/storage/safe_write.hpp"

#include <cerrno>
#include <memory>
#include <random>

#include "platform.hpp"

namespace qs::storage {
namespace {

namespace fs = std::filesystem;

constexpr int most_links = 40;
constexpr const char* draft_prefix = ".quarterstitch-";
constexpr const char* draft_suffix = ".tmp";
constexpr std::chrono::hours draft_life{1};

struct Close {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

[[noreturn]] void fail(int cause) { throw std::system_error(cause, std::generic_category()); }

/// Unlike `fs::canonical`, this follows a link to a file that does not exist yet.
fs::path end_of_links(fs::path path) {
  for (int links = 0; fs::is_symlink(path) && !platform::names_open_stream(path); ++links) {
    if (links == most_links) fail(ELOOP);
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

File open(const fs::path& path, const char* mode) {
  File file(std::fopen(path.string().c_str(), mode));
  if (!file) fail(errno);
  return file;
}

void fill(File file, std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) fail(errno);
  if (!platform::flush_to_disk(file.get()) || std::fclose(file.release()) != 0) fail(errno);
}

void replace(const fs::path& target, const fs::file_status& old, std::string_view bytes) {
  if (fs::exists(old) && !platform::may_write(target)) fail(errno);  // A rename would ignore "read-only".

  // Beside the target, since a rename cannot cross file systems; and hidden, so that scans for rooms pass it by.
  const fs::path draft = target.parent_path() / (draft_prefix + std::to_string(std::random_device{}()) + draft_suffix);
  File file = open(draft, "wbx");
  std::error_code ignored;
  try {
    if (fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);  // Not every file system has them.
    fill(std::move(file), bytes);
    fs::rename(draft, target);
  } catch (const std::system_error&) {
    fs::remove(draft, ignored);
    throw;
  }
  platform::flush_folder(target.parent_path());
}

}  // namespace

std::optional<formats::Diagnostic> write_safely(const fs::path& file, std::string_view bytes) {
  try {
    const fs::path target = end_of_links(file);
    const fs::file_status old = fs::status(target);
    if (platform::names_open_stream(target) || (fs::exists(old) && !fs::is_regular_file(old))) {
      fill(open(target, "ab"), bytes);
    } else {
      replace(target, old, bytes);
    }
    return std::nullopt;
  } catch (const std::system_error& failure) {
    return formats::file_error(file.string(), "cannot write this file: " + failure.code().message());
  }
}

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
