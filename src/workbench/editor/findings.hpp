#pragma once

#include <vector>

#include "editor/critic.hpp"

namespace qs::workbench {

/// What a review has found that an author might act on, a sentence each.
std::vector<Note> findings_of(const world::Plan& plan, const review::Review& review);

}  // namespace qs::workbench
