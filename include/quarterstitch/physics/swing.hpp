#pragma once

#include "quarterstitch/physics/vec2.hpp"

// How the drawn runner swings to its new floor. Drawing only: the physics turns at once.
namespace qs::physics {

inline constexpr double swing_seconds = 0.23;

/// How much of the swing is done, from 0 to 1: a cubic ease-out.
double swing_progress(double seconds_since_turn);

/// The drawn runner's tilt in degrees, clockwise on screen from upright. It ends at 0, 90, 180 or 270, and starts 90
/// short of that, so that it always goes the short way round.
double swing_degrees(Vec2 gravity, double seconds_since_turn);

}  // namespace qs::physics
