#pragma once

#include "quarterstitch/render/paint.hpp"

namespace qs::render {

/// A tack, and a curling tail that sets off at `angle`. All of it lies within `reach` px of the tack.
void loose_end(Canvas& canvas, Vec2 tack, double angle, double reach, const Thread& thread);

}  // namespace qs::render
