#pragma once

#include <optional>

#include "effects/ripples.hpp"
#include "effects/specks.hpp"
#include "quarterstitch/world/events.hpp"

namespace qs::render {

/// One tick of play, as those who only watch it are told of it.
struct Tick {
  const world::Room& room;
  const world::State& before;
  const world::State& after;
  world::Events events;
  double now;  ///< On the view's clock, in seconds.

  /// Calls `visit(cell)` for each button, spool or pad that was won on this tick.
  template <class Visit>
  void for_each_won(world::Tile tile, Visit&& visit) const {
    for (const world::Pickup& pickup : room.pickups()) {
      const int index = room.index_at(pickup.cell);
      const bool won =
          before.pickups[index] == world::PickupState::waiting && after.pickups[index] != world::PickupState::waiting;
      if (won && room.tile(pickup.cell) == tile) visit(pickup.cell);
    }
  }
};

/// The room's answer to each event: puffs, ripples, confetti and a shake.
class Effects {
 public:
  /// The furthest that the shake moves the picture, in px.
  static constexpr double shake_reach = 3;

  /// `view` is the part of the room that the camera sees.
  void on_tick(const Tick& tick, const Box& view);

  void draw_behind_parts(const Frame& frame) const;
  void draw_over_parts(const Frame& frame) const { specks_.draw(frame); }

  /// How far the picture is moved at a moment, in px.
  Vec2 shake(double seconds) const;

 private:
  void answer_runner(const Tick& tick);
  void answer_pickups(const Tick& tick);
  void answer_parts(const Tick& tick, const Box& view);
  void answer_bodies(const Tick& tick);

  /// Lint to both sides of a place on the floor.
  void puff(const Tick& tick, const Burst& burst, Vec2 foot, Vec2 floor);
  void toss(const Tick& tick, const Burst& burst, Vec2 from);

  Specks specks_;
  Ripples ripples_;
  std::optional<double> shaken_at_;
};

}  // namespace qs::render
