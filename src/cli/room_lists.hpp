#pragma once

#include <string>
#include <vector>

#include "quarterstitch/base/diagnostic.hpp"
#include "quarterstitch/formats/campaign.hpp"

namespace qs::cli {

/// The rooms that those paths name, each once. A folder's are in playing order, and then any that its campaign leaves
/// out.
std::vector<formats::Chapter> chapters_at(const std::vector<std::string>& paths, Diagnostics& diagnostics);

}  // namespace qs::cli
