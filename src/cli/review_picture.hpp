#pragma once

#include <string>
#include <vector>

#include "quarterstitch/cli/command.hpp"
#include "review_report.hpp"

namespace qs::cli {

/// One room with its attempts, or the difficulty curve of several. Says whether it was written.
bool write_review_picture(const std::string& file, const std::vector<RoomReport>& reports, const review::Hands& hands,
                          const Context& context);

}  // namespace qs::cli
