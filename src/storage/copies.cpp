#include "copies.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <iterator>
#include <string>

#include "draft.hpp"
#include "quarterstitch/platform/waiting.hpp"

namespace qs::storage {
namespace {

namespace fs = std::filesystem;

bool is_taken(const fs::path& name) { return fs::exists(fs::symlink_status(name)); }

/// A link is no copy: what it leads to may change.
bool is_copy_of(const fs::path& copy, const fs::path& file) {
  if (!fs::is_regular_file(fs::symlink_status(copy)) || !fs::is_regular_file(file)) return false;
  if (fs::file_size(copy) != fs::file_size(file)) return false;
  std::ifstream one(copy, std::ios::binary);
  std::ifstream other(file, std::ios::binary);
  using Bytes = std::istreambuf_iterator<char>;
  return one && other && std::equal(Bytes(one), Bytes(), Bytes(other), Bytes());
}

/// The first numbered name that is free, or holds a copy of `content` already.
fs::path numbered_name(const fs::path& file, std::string_view before, std::string_view after, const fs::path& content) {
  for (int number = 1;; ++number) {
    fs::path name = fs::path(file) += std::string(before) + std::to_string(number) + std::string(after);
    if (!is_taken(name) || is_copy_of(name, content)) return name;
  }
}

void copy_to(const fs::path& name, const fs::path& file) {
  if (!is_copy_of(name, file) && !Draft::of_copy(name, file).take_free_name(name)) fail(EEXIST);
}

}  // namespace

fs::path keep_numbered_copy(const fs::path& file, std::string_view before, std::string_view after) {
  fs::path name = numbered_name(file, before, after, file);
  copy_to(name, file);
  return name;
}

fs::path keep_latest_copy(const fs::path& file) {
  fs::path latest = fs::path(file) += ".bak";
  if (is_taken(latest) && !is_copy_of(latest, file)) {
    const fs::path earlier = numbered_name(file, ".", ".bak", latest);
    if (is_copy_of(earlier, latest)) {
      fs::remove(latest);
    } else {
      fail_if(platform::patiently([&] { return platform::rename_unless_taken(latest, earlier); }));
    }
  }
  copy_to(latest, file);
  return latest;
}

}  // namespace qs::storage
