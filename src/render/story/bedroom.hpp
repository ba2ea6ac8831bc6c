#pragma once

#include "quarterstitch/render/paint.hpp"
#include "quarterstitch/render/story_quilt.hpp"

namespace qs::render {

/// Where the story begins and ends: a bed seen from its foot, with the zip along the top of its quilt. Make one for
/// each frame. Places are in design units from the output's top left, and drawing says whether all had been painted.
class Bedroom {
 public:
  static constexpr double leap_length = 250;  ///< Between the end of the zip and the floor.

  Bedroom(Graphics& graphics, std::size_t patches);

  const QuiltLayout& quilt() const { return quilt_; }

  /// Where feet are that stand on the zip, that far right of the bed's middle.
  Vec2 on_zip(double across) const;

  /// The same for any place to the right, along a leap from the bed and then along the floor.
  Vec2 on_way_out(double across) const;
  bool is_mid_leap(double across) const;

  /// Right of the bed's middle: where the zipper stands when the zip is shut, and where it is out of sight.
  double post() const;
  double wings() const;

  /// Covers the output with all that is behind a sleeper.
  bool draw_room() const;

  /// It is open to the left of `parting`, which is measured from the bed's middle.
  bool draw_zip(double parting) const;

 private:
  double half_width() const { return (quilt_.bounds().max.x - quilt_.bounds().min.x) / 2; }

  Graphics& graphics_;
  QuiltLayout quilt_;
};

/// Covers the output with the bedroom's wall and floor alone.
bool draw_bare_room(Graphics& graphics);

/// Of the floor that feet stand on, in the 1280 x 720 stage.
inline constexpr double stage_floor = 672;

}  // namespace qs::render
