#pragma once

#include <memory>
#include <string>

#include "quarterstitch/render/panel.hpp"

// The pieces that a map of rooms is sewn from. Places and sizes are in design units from the output's top left.
namespace qs::render {

/// A theme's scene, bound in its felt and bordered with its patchwork, in the middle of the output.
class Quilt {
 public:
  /// The border's depth above and below the scene, out of `design_size`.
  static constexpr double top_border = 80;
  static constexpr double bottom_border = 160;

  /// The graphics must outlive it.
  Quilt(Graphics& graphics, const std::string& theme);
  ~Quilt();
  Quilt(const Quilt&) = delete;
  Quilt& operator=(const Quilt&) = delete;

  const std::string& theme() const;

  /// As `RoomView::can_be_drawn`.
  bool can_be_drawn();

  /// Covers the output. A rough copy stands in for what is not yet painted.
  void draw();

 private:
  struct Cloth;
  std::unique_ptr<Cloth> cloth_;
};

/// Linen, bound in a theme's felt.
void draw_mount(Graphics& graphics, const std::string& theme, const physics::Box& box);

/// The hem and the four corner stitches that hold a picture down.
void draw_picture_hem(Graphics& graphics, const physics::Box& box);

/// A running stitch that sets out up or down, and bends a quarter turn to arrive level. It is bold once `travelled`.
void draw_quarter_stitch(Graphics& graphics, Vec2 from, Vec2 to, bool travelled);

enum class Badge : std::uint8_t { locked, skipped, broken };

void draw_badge(Graphics& graphics, Badge badge, Vec2 centre, double size = 1);

}  // namespace qs::render
