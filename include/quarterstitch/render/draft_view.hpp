#pragma once

#include <memory>

#include "quarterstitch/render/graphics.hpp"
#include "quarterstitch/render/wording.hpp"
#include "quarterstitch/world/room.hpp"

namespace qs::render {

/// Where a room lies on the output.
struct Lens {
  int tile = 40;       ///< In pixels.
  SDL_Point origin{};  ///< The room's pixel at the output's top left.
  double scale = 1;    ///< The output's: pixels to a design unit.

  /// Design units to a px.
  double zoom() const { return tile / physics::tile_size / scale; }

  /// Between the room's px, and design units from the output's top left.
  Vec2 to_room(Vec2 point) const { return (point + Vec2{origin.x / scale, origin.y / scale}) * (1 / zoom()); }
  Vec2 to_output(Vec2 point) const { return (point - to_room({})) * zoom(); }
  physics::Box to_output(const physics::Box& box) const { return {to_output(box.min), to_output(box.max)}; }
};

/// Draws a room that keeps changing, at any zoom, as it begins. Only the cloth that a change touches is painted again.
class DraftView {
 public:
  /// The graphics must outlive it.
  explicit DraftView(Graphics& graphics);
  ~DraftView();
  DraftView(const DraftView&) = delete;
  DraftView& operator=(const DraftView&) = delete;

  /// The backdrop stays as it was laid out, until `lay_out_again`.
  void show(std::shared_ptr<const world::Room> room);

  /// Moves the backdrop's props clear of the parts, as play will have them. It is done on other threads.
  void lay_out_again();

  /// Fills a box of the output with the room, on a table. Call `show` first. New cloth comes first at `focus`, in px.
  void draw(const physics::Box& box, const Lens& lens, Vec2 focus, const KeyNames& keys);

  /// Whether the last frame had the room's present cloth in this cell, if that was in view.
  bool has_painted(physics::Cell cell) const;

  /// Whether it had all the cloth in view, and no new layout is on its way.
  bool is_finished() const;

 private:
  struct Cloth;
  std::unique_ptr<Cloth> cloth_;
};

}  // namespace qs::render
