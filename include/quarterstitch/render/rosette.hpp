#pragma once

#include <string>

#include "quarterstitch/render/graphics.hpp"

namespace qs::render {

/// A badge, about 84 design units across: pleated ribbon round an emblem once it is won, and until then a tacked
/// outline. `emblem` names a drawing under `assets/art`, and `number` picks the ribbon's colour.
void draw_rosette(Graphics& graphics, Vec2 centre, const std::string& emblem, std::size_t number, bool is_won);

}  // namespace qs::render
