#pragma once

#include <string>

#include "quarterstitch/physics/box.hpp"
#include "quarterstitch/render/graphics.hpp"

// Dolls and trails outside any room, each fitted to a box in design units.
namespace qs::render {

enum class Showing : std::uint8_t { plain, cheering, faded };

void draw_doll_portrait(Graphics& graphics, const std::string& name, const physics::Box& box, Showing showing);

/// A loop of the thread, hanging from a button.
void draw_trail_sample(Graphics& graphics, const std::string& name, const physics::Box& box, Showing showing);

}  // namespace qs::render
