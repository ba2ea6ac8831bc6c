#pragma once

#include <set>
#include <string>

#include "quarterstitch/storage/progress.hpp"

namespace qs::storage {

/// For a save made while the campaign was in the order of 0.1.0: the rooms that were open, but not yet cleared or
/// skipped, since the room before them was.
std::set<std::string> opened_in_first_order(const Progress& progress);

}  // namespace qs::storage
