#pragma once

#include "sprites/pattern.hpp"

namespace qs::render {

/// Makes a pattern up in cloth at the loom's scale: grain, padded edges, an outline and a shadow.
Canvas sew(const Pattern& pattern, const SpriteOptions& options, const Loom& loom);

}  // namespace qs::render
