#pragma once

#include "quarterstitch/physics/box.hpp"
#include "quarterstitch/render/draft_view.hpp"

namespace qs::workbench {

/// What part of a room the editor shows, and how large.
class Viewport {
 public:
  /// The graphics must outlive it.
  explicit Viewport(const render::Graphics& graphics) : graphics_(graphics) {}

  /// The part of the output that is not under the bars, in design units.
  physics::Box box() const;

  render::Lens lens() const;

  /// Shows all of a room of that size, as far as that can be done.
  void fit(physics::Vec2 room_size);
  bool is_fitted() const { return is_fitted_; }

  /// By that many steps, about a point of the room.
  void zoom(int steps, physics::Vec2 about);

  /// Moves the view over the room by that many design units, but never right off it.
  void pan(physics::Vec2 by);

  /// Pans as little as will bring a point of the room well into view.
  void reveal(physics::Vec2 point);

  void set_room_size(physics::Vec2 size) { room_size_ = size; }

 private:
  const render::Graphics& graphics_;
  physics::Vec2 room_size_;
  physics::Vec2 centre_;  ///< In the room's px.
  double tile_ = 0;       ///< In design units.
  bool is_fitted_ = false;
};

/// The depths of the editor's bars, in design units.
inline constexpr double top_bar_depth = 56;
inline constexpr double bottom_bar_depth = 58;
inline constexpr double side_bar_depth = 104;

}  // namespace qs::workbench
