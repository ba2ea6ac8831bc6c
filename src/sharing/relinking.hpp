#pragma once

#include <string>

#include "portable_names.hpp"

namespace qs::sharing {

/// A file of a pack, with each path in it that leads to another following the renaming. A room that was named after its
/// file keeps that name. Nothing else of the text changes.
std::string relinked(const std::string& place, std::string bytes, const Renaming& renaming);

}  // namespace qs::sharing
