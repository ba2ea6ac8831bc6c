#pragma once

#include "quarterstitch/render/theme.hpp"

namespace qs::render {

/// Makes a theme its own wrong side: mirrored and faded, with its motifs only tacked outlines, and with loose threads.
void turn_over(Theme& theme);

}  // namespace qs::render
