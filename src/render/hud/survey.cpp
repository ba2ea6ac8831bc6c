#include "hud/survey.hpp"

#include "parts/sign.hpp"
#include "parts/zipper.hpp"
#include "quarterstitch/render/room_view.hpp"

namespace qs::render {

namespace {

constexpr double moth_span = 22;  // px from its path

/// In the room's px. A button counts even once it is taken, so that no label moves during play.
std::vector<Box> places_of_parts(const Frame& frame) {
  using world::Tile;
  const world::Plan& plan = frame.room.plan();
  std::vector<Box> places{zipper_bounds(frame.room, frame.room.zipper())};
  frame.for_each_tile([&](physics::Cell cell, Tile tile) {
    if (tile != Tile::air && tile != Tile::cloth) places.push_back(box_of(cell));
  });
  for (const physics::Cell stop : plan.track.stops) places.push_back(zipper_bounds(frame.room, stop));
  for (const world::Popup& popup : plan.popups) places.push_back(box_of(popup.area));
  for (const world::Moth& moth : plan.moths)
    places.push_back(box_around(centre_of(moth.from), centre_of(moth.to), moth_span));
  for (const world::Sign& sign : plan.signs) {
    if (const std::optional<Box> bounds = sign_bounds(frame, sign)) places.push_back(*bounds);
  }
  return places;
}

}  // namespace

Clearance survey(const Frame& frame, Vec2 corner) {
  const Box view = frame.view(0);
  Clearance clearance{.output = frame.graphics.size(), .scrolls = !fits(frame.room, frame.graphics)};
  for (const Box& place : places_of_parts(frame)) {
    if (overlaps(place, view)) clearance.fixed.push_back({place.min - corner, place.max - corner});
  }
  for (const SDL_Rect& pixels : frame.occupied) {
    const Vec2 least = Vec2{1.0 * pixels.x, 1.0 * pixels.y} * (1 / frame.graphics.scale());
    clearance.passing.push_back({least, least + Vec2{1.0 * pixels.w, 1.0 * pixels.h} * (1 / frame.graphics.scale())});
  }
  return clearance;
}

}  // namespace qs::render
