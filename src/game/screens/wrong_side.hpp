// What the map shows of the thimbles that open a wrong side.
#pragma once

#include "quarterstitch/game/profile.hpp"
#include "quarterstitch/physics/box.hpp"
#include "quarterstitch/render/graphics.hpp"

namespace qs::game {

/// The label that turns a chapter's page over, or back.
void draw_flap(render::Graphics& graphics, const physics::Box& box, ThimbleCount thimbles, bool is_turned_over);

/// The thimbles, and what they are for.
void draw_lock(render::Graphics& graphics, physics::Vec2 centre, ThimbleCount thimbles, bool needs_every_thimble);

}  // namespace qs::game
