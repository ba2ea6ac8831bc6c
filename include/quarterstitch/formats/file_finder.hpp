#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace qs::formats {

/// Finds files as Windows and macOS do, whatever the case of their names. It lists each folder only once.
class FileFinder {
 public:
  /// `relative` from `folder`, as it is spelled on the disk. A part that no name fits, or more than one, stays as it
  /// is.
  std::filesystem::path find(std::filesystem::path folder, const std::filesystem::path& relative);

 private:
  using Listing = std::map<std::string, std::vector<std::filesystem::path>>;  ///< By `folded` name.

  const Listing& listing_of(const std::filesystem::path& folder);

  std::map<std::filesystem::path, Listing> listings_;
};

}  // namespace qs::formats
