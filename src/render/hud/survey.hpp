#pragma once

#include "frame.hpp"
#include "quarterstitch/render/clearance.hpp"

namespace qs::render {

/// What labels must keep clear of, once a frame's parts and runner are drawn.
/// `corner` is the point of the room at the output's top left, but for any shake.
Clearance survey(const Frame& frame, Vec2 corner);

}  // namespace qs::render
