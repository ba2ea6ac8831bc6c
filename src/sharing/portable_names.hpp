#pragma once

#include <map>
#include <set>
#include <string>

// File names that every system can hold, side by side.

namespace qs::sharing {

/// With `_` for each character that Windows forbids, and `the-` before the name of one of its devices.
std::string portable_stem(std::string stem);

/// From each path, with `/`, to the one that it is to have.
using Renaming = std::map<std::string, std::string>;

/// Mends what Windows forbids, and numbers the names that differ only by case. A room and its routes go on sharing a
/// stem, and no file changes its kind: so a few twins, such as `a.json` and `a.JSON`, stay twins.
Renaming portable_places(const std::set<std::string>& places);

}  // namespace qs::sharing
