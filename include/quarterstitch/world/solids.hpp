#pragma once

#include "quarterstitch/physics/terrain.hpp"
#include "quarterstitch/world/parts/seam.hpp"
#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::world {

/// Whether a cell stops bodies now: cloth always, and seams, patches and gates by the state.
bool is_solid(const Room& room, const State& state, Cell cell);

/// A room as the physics sees it. It reads the state as it changes, so a turn flips the seams on the same tick.
class Solids final : public physics::Terrain {
 public:
  Solids(const Room& room, const State& state, std::span<const physics::Obstacle> obstacles = {})
      : Terrain(obstacles), room_(room), state_(state) {}

  bool is_solid(Cell cell) const override { return world::is_solid(room_, state_, cell); }

 private:
  const Room& room_;
  const State& state_;
};

}  // namespace qs::world
