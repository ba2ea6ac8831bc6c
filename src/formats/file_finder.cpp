#include "quarterstitch/formats/file_finder.hpp"

#include <locale>
#include <stdexcept>

#include "file_names.hpp"
#include "quarterstitch/base/text.hpp"

namespace qs::formats {
namespace {

namespace fs = std::filesystem;

/// One that knows the cases of every script, where the system has it.
std::locale unicode_locale() {
  try {
    return std::locale("C.UTF-8");
  } catch (const std::runtime_error&) {
    return std::locale::classic();
  }
}

std::u32string folded(const fs::path& name) {
  static const std::locale unicode = unicode_locale();
  const std::string text = name.string();
  std::u32string lower;
  for (std::string_view rest = text; !rest.empty();) {
    const Character next = first_character(rest);
    lower += static_cast<char32_t>(std::tolower(static_cast<wchar_t>(next.code), unicode));
    rest.remove_prefix(next.size);
  }
  return lower;
}

}  // namespace

const FileFinder::Listing& FileFinder::listing_of(const fs::path& folder) {
  const auto [entry, is_new] = listings_.try_emplace(folder);
  if (!is_new) return entry->second;
  std::error_code error;
  for (fs::directory_iterator file(folder.empty() ? "." : folder, error); !error && file != end(file);
       file.increment(error)) {
    entry->second[folded(file->path().filename())].push_back(file->path().filename());
  }
  return entry->second;
}

fs::path FileFinder::find(fs::path folder, const fs::path& relative) {
  if (is_present(folder / relative)) return folder / relative;
  for (const fs::path& part : relative) {
    std::error_code error;
    if (fs::exists(fs::symlink_status(folder / part, error))) {
      folder /= part;
      continue;
    }
    const Listing& listing = listing_of(folder);
    const auto alike = listing.find(folded(part));
    folder /= alike != listing.end() && alike->second.size() == 1 ? alike->second.front() : part;
  }
  return folder;
}

}  // namespace qs::formats
