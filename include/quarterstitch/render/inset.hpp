#pragma once

#include <functional>
#include <optional>

#include "quarterstitch/physics/box.hpp"
#include "quarterstitch/render/graphics.hpp"
#include "quarterstitch/render/sdl.hpp"

namespace qs::render {

/// A picture that is drawn aside, and then put on the output at any size.
class Snapshot {
 public:
  /// Whatever `draw` draws goes into the picture, which becomes `pixels` large.
  void take(const Graphics& graphics, SDL_Point pixels, const std::function<void()>& draw);

  /// Whether it has been taken, and not lost since with the renderer's device.
  bool is_good(const Graphics& graphics) const { return texture_ && losses_ == graphics.losses(); }

  /// `place` is in design units. `part` is in shares of the picture.
  void draw(Graphics& graphics, const physics::Box& place, const physics::Box& part = {{0, 0}, {1, 1}}) const;

 private:
  TextureHandle texture_;
  SDL_Point pixels_{};
  int losses_ = 0;
};

/// Somewhere to draw a whole room, small, inside another picture.
class Inset {
 public:
  /// `extent` is what must fit, in px, and `size` the picture's in the outer graphics' design units. Those must
  /// outlive it.
  Inset(Graphics& outer, Vec2 extent, Vec2 size);

  /// For views of the room, which must not outlive the inset.
  Graphics& graphics() { return graphics_.value(); }

  /// Whatever `draw` draws with `graphics()` becomes the picture.
  void paint(Vec2 size, const std::function<void()>& draw);

  const Snapshot& picture() const { return picture_; }

 private:
  SDL_Point pixels_for(Vec2 size) const;

  Graphics& outer_;
  Vec2 extent_;
  Snapshot picture_;
  std::optional<Graphics> graphics_;  ///< Made while the picture is the output, which is what it measures.
};

}  // namespace qs::render
