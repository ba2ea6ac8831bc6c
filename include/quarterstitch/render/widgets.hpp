#pragma once

#include <string>

#include "quarterstitch/render/panel.hpp"

// The small sewn things that menus are made of. Like panels, they are placed in design units, and cached.
namespace qs::render {

/// For lettering on felt.
inline constexpr std::uint32_t light_ink = 0xfff6e0;

/// A rounded piece of cloth to write on.
enum class Plate : std::uint8_t {
  linen,    ///< At rest.
  focused,  ///< Green felt: write on it in `light_ink`.
  faded,    ///< Locked or unavailable.
  banner,   ///< Plum felt, for titles: write on it in `light_ink`.
};

void draw_plate(Graphics& graphics, const physics::Box& box, Plate plate = Plate::linen);

/// An orange cord just outside the box.
void draw_focus_mark(Graphics& graphics, const physics::Box& box);

/// Gold felt if earned, and otherwise only its tacked outline. `size` is from tip to tip.
void draw_star(Graphics& graphics, Vec2 centre, double size, bool earned);

/// Silver if kept, and otherwise only its tacked outline. `size` is its height.
void draw_thimble_mark(Graphics& graphics, Vec2 centre, double size, bool kept);

/// A drawing under `assets/art`, fitted to a square.
void draw_icon(Graphics& graphics, const std::string& name, Vec2 centre, double side, double opacity = 1);

/// A four-holed button, `size` across.
void draw_knob(Graphics& graphics, Vec2 centre, double size, std::uint32_t colour);

/// A length of tape with round ends.
void draw_tape(Graphics& graphics, const physics::Box& box, std::uint32_t colour);

/// Two stitches that point along `direction`, which is a unit vector.
void draw_chevron(Graphics& graphics, Vec2 centre, Vec2 direction, std::uint32_t colour);

/// A running stitch from left to right.
void draw_rule(Graphics& graphics, Vec2 left, double width);

/// Covers the whole output with a patchwork quilt.
void draw_quilt(Graphics& graphics);

/// As `draw_text`, but on one line that is cut short at `style.wrap`.
void draw_line(Graphics& graphics, std::string_view text, Vec2 at, const TextStyle& style = {});

}  // namespace qs::render
