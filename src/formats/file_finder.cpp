#include "quarterstitch/formats/file_finder.hpp"

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/platform/files.hpp"

namespace qs::formats {
namespace {

namespace fs = std::filesystem;

}  // namespace

const FileFinder::Listing& FileFinder::listing_of(const fs::path& folder) {
  const auto [entry, is_new] = listings_.try_emplace(folder);
  if (!is_new) return entry->second;
  std::error_code error;
  for (fs::directory_iterator file(folder.empty() ? "." : folder, error); !error && file != end(file);
       file.increment(error)) {
    entry->second[folded(file->path().filename().string())].push_back(file->path().filename());
  }
  return entry->second;
}

fs::path FileFinder::find(fs::path folder, const fs::path& relative) {
  for (const fs::path& part : relative) {
    if (const auto found = platform::as_on_disk(folder / part)) {
      folder = *found;
      continue;
    }
    const Listing& listing = listing_of(folder);
    const auto alike = listing.find(folded(part.string()));
    folder /= alike != listing.end() && alike->second.size() == 1 ? alike->second.front() : part;
  }
  return folder;
}

}  // namespace qs::formats
