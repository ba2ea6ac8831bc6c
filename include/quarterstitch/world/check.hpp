#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "quarterstitch/world/plan.hpp"
#include "quarterstitch/world/problem.hpp"

// The rules that make a plan a room. The ranges of its numbers belong to the file format.

namespace qs::world {

enum class Scrutiny : std::uint8_t {
  quick,     ///< Every error, and the warnings that show in the tiles.
  thorough,  ///< Also the parts' own warnings, and a simulated wait at the start and at each flower.
};

/// All that is wrong with a plan. With no error among it, the plan makes a `Room`.
std::vector<Problem> check(const Plan& plan, Scrutiny scrutiny = Scrutiny::thorough);

/// Whether it has one start, one zipper, at most `max_bodies`, and a jump in every medium.
bool can_be_stepped(const Plan& plan);

/// What is needed to clear the room but is out of reach, even flying through seams and patches. It is certain.
std::vector<Problem> find_walled_off(const Plan& plan);

/// Where the thimble is, if cloth keeps the runner from it. The room can be cleared all the same.
std::optional<Cell> walled_off_thimble(const Plan& plan);

}  // namespace qs::world
