#pragma once

#include "quarterstitch/render/panel.hpp"

// Plain marks, like a tailor's chalk: plainly not part of the room. In design units from the output's top left.
namespace qs::workbench {

using physics::Box;
using physics::Vec2;

/// Colours are 0xRRGGBB.
namespace chalk {
inline constexpr std::uint32_t slate = 0x24182c;
inline constexpr std::uint32_t white = 0xfff8ec;
inline constexpr std::uint32_t grey = 0xb9aeb8;
inline constexpr std::uint32_t red = 0xff5a5a;
inline constexpr std::uint32_t pink = 0xffb0a8;
inline constexpr std::uint32_t yellow = 0xffd94a;
inline constexpr std::uint32_t green = 0x6ff0a0;
inline constexpr std::uint32_t blue = 0x5ab8ff;
inline constexpr std::uint32_t violet = 0xd08cff;
}  // namespace chalk

constexpr Box grown(const Box& box, double by) { return {box.min - Vec2{by, by}, box.max + Vec2{by, by}}; }

/// At least one pixel each way.
void fill(render::Graphics& graphics, const Box& box, std::uint32_t colour, double opacity = 1);

/// Along the inside of the box's edge.
void outline(render::Graphics& graphics, const Box& box, std::uint32_t colour, double width, double opacity = 1);

/// A dark ground for lettering.
void draw_slate(render::Graphics& graphics, const Box& box);

}  // namespace qs::workbench
