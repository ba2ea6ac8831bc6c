#pragma once

#include <array>
#include <memory>

#include "quarterstitch/world/room.hpp"

namespace qs::solver {

/// A point among the four cell centres round it, worked out once and then looked up in many fields.
struct Spot {
  Spot(const world::Room& room, world::Vec2 point);

  std::array<world::Cell, 4> cells;
  std::array<float, 4> offsets;  ///< In tiles.
};

/// How far every cell is from one target, in tiles, going round cloth and keeping off needles where it can.
/// Copies share the distances.
class DistanceField {
 public:
  DistanceField(const world::Room& room, world::Cell target);

  float from(world::Cell cell) const { return (*distances_)[cell]; }
  float from(const Spot& spot) const;

 private:
  std::shared_ptr<const world::Grid<float>> distances_;
};

}  // namespace qs::solver
