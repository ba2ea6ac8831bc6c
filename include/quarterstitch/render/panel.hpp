#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "quarterstitch/physics/box.hpp"
#include "quarterstitch/render/graphics.hpp"

// Cloth panels and lettering. Places and sizes are in design units from the output's top left. What is drawn is
// cached, so drawing it again on every frame is cheap.
namespace qs::render {

inline constexpr std::uint32_t text_ink = 0x3c2c40;
inline constexpr std::uint32_t faint_ink = 0x7d6258;
inline constexpr std::uint32_t accent_ink = 0x1f6f67;

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  double size = 20;
  std::uint32_t colour = text_ink;  ///< 0xRRGGBB
  Align align = Align::centre;      ///< Which part of the text is at the given x.
  double wrap = 1200;               ///< Longer lines are broken.
};

/// Embroidered UTF-8 text, with the middle of its height at `at.y`.
void draw_text(Graphics& graphics, std::string_view text, Vec2 at, const TextStyle& style = {});

/// The room that `draw_text` takes.
Vec2 text_size(Graphics& graphics, std::string_view text, const TextStyle& style = {});

/// A piece of linen sewn onto felt.
void draw_panel(Graphics& graphics, const physics::Box& box);

/// Darkens all that has been drawn. It blends every pixel, so it is for still screens.
void draw_veil(Graphics& graphics);

/// A number and what it is of, as text.
struct LabelledFigure {
  std::string label;
  std::string value;
};

}  // namespace qs::render
