#include "quarterstitch/render/marks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "quarterstitch/render/paint.hpp"
#include "quarterstitch/render/panel.hpp"
#include "quarterstitch/render/widgets.hpp"
#include "sprites/ring.hpp"
#include "sprites/sprite_cache.hpp"
#include "sprites/strand.hpp"

namespace qs::render {
namespace {

constexpr std::size_t most_flaws_marked = 99;
constexpr std::size_t most_flaws_listed = 4;

}  // namespace

void draw_cell_mark(Graphics& graphics, Vec2 centre, double tile, std::uint32_t colour, std::string_view label) {
  const double radius = std::round(std::max(11.0, 0.7 * tile));
  if (!overlaps(physics::square(centre, 4 * radius), {{}, graphics.size()})) return;
  ring(graphics.sprites(), radius, colour).draw(graphics.sprites().pixel(centre));
  if (label.empty()) return;
  const Vec2 tag = centre + Vec2{0.85, -0.85} * radius;
  draw_tape(graphics, physics::square(tag, 22), colour);
  draw_text(graphics, label, tag, {.size = 14});
}

void draw_flaws(Graphics& graphics, std::span<const formats::Flaw> flaws, Vec2 origin, double zoom) {
  for (std::size_t index = 0; index < std::min(flaws.size(), most_flaws_marked); ++index) {
    const formats::Flaw& flaw = flaws[index];
    if (!flaw.cell) continue;
    draw_cell_mark(graphics, (centre_of(*flaw.cell) - origin) * zoom, physics::tile_size * zoom,
                   flaw.severity == Severity::error ? error_cord : warning_cord, std::to_string(index + 1));
  }
}

void draw_flaw_list(Graphics& graphics, std::span<const formats::Flaw> flaws, std::optional<double> top) {
  constexpr TextStyle style{.size = 17, .align = Align::left, .wrap = 1100};
  constexpr Vec2 padding{18, 10};
  std::string text;
  for (std::size_t index = 0; index < std::min(flaws.size(), most_flaws_listed); ++index)
    text += fmt::format("{}{}.  {}", index > 0 ? "\n" : "", index + 1, flaws[index].message);
  if (flaws.size() > most_flaws_listed) text += fmt::format("\nand {} more", flaws.size() - most_flaws_listed);
  const Vec2 size = text_size(graphics, text, style) + padding * 2;
  const Vec2 corner{(graphics.size().x - size.x) / 2, top.value_or(graphics.size().y - padding.y - size.y)};
  draw_plate(graphics, {corner, corner + size});
  draw_text(graphics, text, corner + Vec2{padding.x, size.y / 2}, style);
}

void draw_yarn(Graphics& graphics, const std::vector<Vec2>& path, const Box& within) {
  static constexpr std::array<std::uint32_t, 2> colours{0x2b2766, 0xfffaf0};
  Path seen;
  const auto draw_seen = [&] {
    if (seen.size() > 1) draw_strand(graphics, {}, seen, {.colours = colours, .band = 2, .width = 4});
    seen.clear();
  };
  for (const Vec2 point : path) {
    seen.push_back(point);
    if (!contains(within, point)) draw_seen();
  }
  draw_seen();
}

}  // namespace qs::render
