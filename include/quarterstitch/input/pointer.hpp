#pragma once

#include <SDL_events.h>

#include <cstdint>
#include <optional>

#include "quarterstitch/physics/vec2.hpp"

namespace qs::input {

/// Something that the mouse did.
struct Pointer {
  enum class Kind : std::uint8_t {
    move,
    press,    ///< Of the left button.
    release,  ///< Of the left button.
    wheel,
    back,  ///< A press of the right button.
  };

  Kind kind = Kind::move;
  physics::Vec2 at;  ///< In design units from the top left. The wheel has no place.
  int notches = 0;   ///< Of the wheel: positive is down the page.
};

/// `units_per_point` turns the window's coordinates into design units. `ui::pointer_of` works it out.
std::optional<Pointer> pointer_of(const SDL_Event& event, double units_per_point);

}  // namespace qs::input
