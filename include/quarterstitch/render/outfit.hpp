#pragma once

#include <string>

#include "quarterstitch/physics/box.hpp"
#include "quarterstitch/render/graphics.hpp"

// Dolls and trails outside any room, each fitted to a box in design units.
namespace qs::render {

enum class Showing : bool { plain, faded };

void draw_doll_portrait(Graphics& graphics, const std::string& name, const physics::Box& box, Showing showing);

// A dance ends, so that a menu that is left alone draws nothing.
inline constexpr int dance_steps = 8;  ///< Poses, which repeat.
inline constexpr double dance_step_seconds = 0.1;
inline constexpr int dance_rounds = 4;
inline constexpr double dance_seconds = dance_rounds * dance_steps * dance_step_seconds;

/// `seconds` into its dance. After that, it stands and cheers.
void draw_dancing_doll(Graphics& graphics, const std::string& name, const physics::Box& box, double seconds);

/// A loop of the thread, hanging from a button.
void draw_trail_sample(Graphics& graphics, const std::string& name, const physics::Box& box, Showing showing);

}  // namespace qs::render
