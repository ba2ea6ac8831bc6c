#pragma once

#include "quarterstitch/render/graphics.hpp"
#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/route.hpp"

namespace qs::render {

/// Sews the runner's path over a room whose point `origin` is at the output's top left. A knot marks each jump, an
/// arrow along the new gravity each turn, and a cross each unravel.
void draw_route_thread(Graphics& graphics, Vec2 origin, const world::Room& room, const world::Route& route);

}  // namespace qs::render
