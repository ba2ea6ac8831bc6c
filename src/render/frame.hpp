#pragma once

#include <vector>

#include "changes.hpp"
#include "quarterstitch/render/graphics.hpp"
#include "quarterstitch/render/wording.hpp"
#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/state.hpp"
#include "sprites/sprite_cache.hpp"

namespace qs::render {

/// One picture of a room in the making: all that a part needs to draw itself.
struct Frame {
  Graphics& graphics;
  const world::Room& room;
  const world::State& before;  ///< The same as `state` where there is nothing to interpolate.
  const world::State& state;
  double blend;    ///< How far from `before` to `state`, 0 to 1.
  double seconds;  ///< For idle animation. Unlike the room's clock, it runs on after a clear.
  const Changes& changes;
  const KeyNames& keys;
  SDL_Point origin;                ///< The room's pixel at the output's top left.
  bool shows_turn_cue = true;      ///< False where the arrow has yet to be explained.
  std::vector<SDL_Rect> occupied;  ///< What the HUD must not hide, in the output's pixels.

  SpriteCache& sprites() const { return graphics.sprites(); }
  const Look& look() const { return graphics.look(); }

  /// The output's pixel for a point of the room.
  SDL_Point pixel(Vec2 point) const;

  /// The part of the room in view, with a margin for sprites that reach in from outside it.
  physics::Box view(double margin) const;

  /// Draws something that the player needs to see, with its anchor at a point of the room.
  void show(const Sprite& sprite, Vec2 at, const Placing& placing = {});

  /// Draws something that the HUD may cover.
  void decorate(const Sprite& sprite, Vec2 at, const Placing& placing = {}) const;

  /// Seconds on one of the state's tick counters, at this moment between ticks.
  double seconds_on(physics::Ticks counter) const;

  /// Whether the button, spool or pad in a cell is still to be won.
  bool is_waiting(physics::Cell cell) const {
    return state.pickups[room.index_at(cell)] == world::PickupState::waiting;
  }

  /// The side that something in a cell stands on: its cloth, or failing that the room's first floor.
  Vec2 floor_of(physics::Cell cell) const { return floor_beside(room.plan(), cell).value_or(room.plan().gravity); }

  /// Calls `visit(cell, tile)` for the cells in and just round the view, so a frame costs the same in any room.
  template <class Visit>
  void for_each_tile(Visit&& visit) const {
    const physics::Box near = view(physics::tile_size);
    const physics::Box grid = box_around(room.bounds().min, room.bounds().max, physics::tile_size);
    if (overlaps(near, grid))
      for_each_cell(intersection(near, grid), [&](physics::Cell cell) { visit(cell, room.tile(cell)); });
  }
};

/// The tilt, in degrees clockwise, of something that stands on the floor on this side.
constexpr double standing_degrees(Vec2 floor) { return 90.0 * physics::direction_index(floor); }

}  // namespace qs::render
