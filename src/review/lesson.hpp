#pragma once

#include <vector>

#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/route.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::review {

/// A route, and where the runner is along it.
class Lesson {
 public:
  static constexpr world::Ticks mark_spacing = 4;

  /// What the player remembers of one moment.
  struct Mark {
    physics::Body runner;
    world::Vec2 gravity;
    int turns_left = 0;
    int haul = 0;
    std::vector<physics::Body> bodies;
  };

  /// Follows the route from that state, to a clear or to `until`.
  Lesson(const world::Room& room, world::State from, world::Route route, world::Ticks until);

  const world::Route& route() const { return route_; }
  world::Ticks start() const { return start_; }
  world::Ticks end() const { return end_; }

  /// The nearest to that moment.
  const Mark& at(world::Ticks moment) const;

  /// In px: the runner's gap, and a little of each loose body's.
  double gap_at(world::Ticks moment, const world::State& state) const;

  /// The moments at which the runner is much as in that state, and has no more than it has. The latest comes first.
  std::vector<world::Ticks> moments_like(const world::State& state) const;

 private:
  bool has_all_of(const world::State& state, int haul) const;

  world::Route route_;
  world::Ticks start_;
  world::Ticks end_;
  std::vector<Mark> marks_;
  std::vector<std::size_t> taken_;  ///< Places in `Room::pickups()`, in the order in which they are taken.
  world::Grid<std::vector<world::Ticks>> moments_in_;
};

}  // namespace qs::review
