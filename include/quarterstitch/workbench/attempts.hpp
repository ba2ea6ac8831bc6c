#pragma once

#include <vector>

#include "quarterstitch/render/attempts.hpp"
#include "quarterstitch/review/rating.hpp"

// The model player's attempts, as an author is shown them.

namespace qs::workbench {

/// Every failure's place, and the paths of the first sixty.
render::AttemptMarks marks_of(const world::Room& room, const std::vector<review::Attempt>& attempts);

}  // namespace qs::workbench
