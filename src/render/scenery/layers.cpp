#include "scenery/layers.hpp"

#include <numbers>

#include "quarterstitch/render/paint.hpp"
#include "scenery/loose_end.hpp"

namespace qs::render {
namespace {

// In px.
constexpr double fade_top = 90;
constexpr double fade_height = 330;
constexpr float shadow_height = 9;
constexpr float padding_depth = 7;
constexpr double hem_spacing = 11.5;
constexpr double hem_inset = 7;
constexpr double loose_end_length = 100;
constexpr double stitch_reach = 24;          // No hem, quilting stitch or speck strays further from its place.
constexpr Box speck_box{{-8, -21}, {8, 8}};  // Round the place of the tallest, a tuft with a daisy.

/// Calls `visit(x, y)` for each pixel, from row `top` down, that neither cloth nor a later band hides.
template <class Visit>
void for_each_showing(const BackdropWork& work, int top, const Skyline& hidden_from, Visit&& visit) {
  const PixelRect area = work.canvas.area();
  for (int y = std::max(top, area.y); y < area.bottom(); ++y) {
    const double row_above = work.canvas.centre_of(0, y - 1).y;
    bool hidden = true;
    for (int x = area.x; x < area.right(); ++x) {
      if (row_above > hidden_from[x - area.x]) continue;
      hidden = false;
      if (backdrop_shows(work.relief, x, y)) visit(x, y);
    }
    if (hidden) return;
  }
}

/// The brightness of a quilt: diamonds of slightly different cloths, each puffed up between its seams.
float quilted(Vec2 point, double width, double scale) {
  const Vec2 place = Vec2{point.x + point.y, point.x - point.y} * (1 / width);
  const int column = floor_to_int(place.x);
  const int row = floor_to_int(place.y);
  const auto down = static_cast<float>(2 * (place.x - column) - 1);
  const auto up = static_cast<float>(2 * (place.y - row) - 1);
  const auto cube = [](float value) { return value * value * value; };
  const auto dip = [&](float value) { return cube(value * value) * value * value; };
  const auto print = static_cast<Print>(hash(row, column) % (static_cast<unsigned>(Print::sprigs) + 1));
  return 1.06F + 0.2F * white_noise(column, row) - 0.17F * (cube(down) + dip(down) + dip(up)) + 0.07F * cube(up) +
         0.15F * print_at(print, print == Print::sprigs ? 20 : 13, point, scale);
}

void sew_quilt(const BackdropWork& work, const Sky& sky, Vec2 origin) {
  const Thread thread{sky.quilt_thread, 1.2, 0.25F, work.shade};
  const Box bounds = grown(work.canvas.bounds(), stitch_reach);
  for_each_step(bounds.min.y - origin.y, bounds.max.y - origin.y, 7, [&](int row) {
    for (const double lean : {-1.0, 1.0}) {
      const Vec2 first = origin + Vec2{lean, 1} * (7.0 * row);
      for_each_step(bounds.min.x - first.x, bounds.max.x - first.x, sky.quilt, [&](int seam) {
        const Vec2 middle = first + Vec2{seam * sky.quilt, 0};
        uneven_stitch(work.canvas, middle - Vec2{lean, 1} * 1.7, middle + Vec2{lean, 1} * 1.7, thread);
      });
    }
  });
}

void sew_hem(const BackdropWork& work, const Band& band, Vec2 origin) {
  const Thread thread{band.thread, 1.5, 0.16F, work.shade};
  const Box bounds = grown(work.canvas.bounds(), stitch_reach);
  for_each_step(bounds.min.x, bounds.max.x, hem_spacing, [&](int index) {
    const auto on_edge = [&](double x) { return Vec2{x, edge_at(band, origin, x)}; };
    const Vec2 middle = on_edge(index * hem_spacing);
    const Vec2 ahead = on_edge(middle.x + 1) - middle;
    const Vec2 way = ahead * (1 / length(ahead));
    const Vec2 inward{-way.y, way.x};
    if (band.hem == Hem::blanket) {
      stitch(work.canvas, middle, middle + inward * hem_inset, thread);
      stitch(work.canvas, middle - way * 5, middle + way * 5, thread);
    } else if (band.hem == Hem::overcast) {
      const Vec2 deepest = middle + inward * hem_inset;
      for (const double side : {-0.5, 0.5})
        uneven_stitch(work.canvas, on_edge(middle.x + side * hem_spacing) - inward * 2, deepest, thread);
    } else {
      uneven_stitch(work.canvas, middle + inward * hem_inset - way * 2.7, middle + inward * hem_inset + way * 2.7,
                    thread);
    }
  });
}

void sew_star(const BackdropWork& work, const Scatter& scatter, Vec2 centre, Dice& dice) {
  Thread thread{mix(scatter.colour, scatter.accent, static_cast<float>(dice.between(0, 1))), 1.3, 0.3F, work.shade};
  const double radius = dice.between(-5, 5.5);
  if (radius < 2) {
    thread.width = dice.between(2, 3.2);
    stitch(work.canvas, centre, centre, thread);
    return;
  }
  for (const Vec2 arm : {Vec2{radius, 0}, Vec2{0, radius}}) stitch(work.canvas, centre - arm, centre + arm, thread);
  if (radius > 3.8) cross_stitch(work.canvas, centre, radius * 0.55, thread);
}

void sew_knot(const BackdropWork& work, const Scatter& scatter, Vec2 centre, Dice& dice) {
  const auto size = static_cast<float>(dice.between(0, 1));
  stitch(work.canvas, centre, centre, {mix(scatter.colour, scatter.accent, size), 2.5 + 3.0 * size, 0.15F, work.shade});
}

void sew_grass(const BackdropWork& work, const Scatter& scatter, Vec2 root, Dice& dice) {
  for (const double lean : {-0.6, 0.0, 0.6}) {
    const Vec2 blade = heading(lean - std::numbers::pi / 2) * dice.between(6, 10);
    stitch(work.canvas, root, root + blade, {scatter.colour, 1.5, 0.12F, work.shade});
  }
  if (dice.between(0, 1) > 0.3) return;
  const Thread petal{scatter.accent, 2.4, 0.14F, work.shade};
  daisy_stitch(work.canvas, root - Vec2{0, 14}, 5, 6, petal, mix(scatter.accent, scatter.colour, 0.6F));
}

void sew_end(const BackdropWork& work, const Scatter& scatter, Vec2 tack, Dice& dice) {
  const Colour colour = dice.between(0, 1) < 0.5 ? scatter.colour : scatter.accent;
  loose_end(work.canvas, tack, dice.between(0.9, 2.2), loose_end_length, {colour, 1.9, 0.1F, work.shade});
}

}  // namespace

double edge_at(const Band& band, Vec2 origin, double x) {
  double y = origin.y + band.y;
  for (const Wave& wave : band.waves) y += wave.height * std::sin((x - origin.x) / wave.stretch + wave.phase);
  return y;
}

void paint_sky(const BackdropWork& work, const Sky& sky, Vec2 origin, const Skyline& hidden_from) {
  Fabric fabric = sky.fabric;
  for_each_showing(work, work.canvas.area().y, hidden_from, [&](int x, int y) {
    const Vec2 point = work.canvas.centre_of(x, y) - origin;
    fabric.colour =
        mix(sky.fabric.colour, sky.low_colour, saturate(static_cast<float>((point.y - fade_top) / fade_height)));
    const float brightness = sky.quilt > 0 ? quilted(point, sky.quilt, work.canvas.scale()) : 1;
    work.canvas.at(x, y) = pack(work.loom.colour_at(fabric, x, y) * brightness);
  });
  if (sky.quilt > 0) sew_quilt(work, sky, origin);
}

void paint_band(const BackdropWork& work, const Band& band, Vec2 origin, const Skyline& hidden_from) {
  Canvas& canvas = work.canvas;
  const PixelRect area = canvas.area();
  Skyline edge;
  for (int x = area.x; x < area.right(); ++x) edge.push_back(edge_at(band, origin, canvas.centre_of(x, 0).x));
  const double top = *std::min_element(edge.begin(), edge.end()) - shadow_height;
  const auto scale = static_cast<float>(canvas.scale());
  for_each_showing(work, floor_to_int(top * scale) - 1, hidden_from, [&](int x, int y) {
    const auto depth = static_cast<float>(canvas.centre_of(x, y).y - edge[x - area.x]);
    if (depth < -shadow_height) return;
    if (depth > padding_depth) {
      canvas.at(x, y) = pack(work.loom.colour_at(band.fabric, x, y));
      return;
    }
    const float closeness = saturate(1 + depth / shadow_height);
    blend(canvas.at(x, y), work.shade, band.shadow * closeness * closeness);
    const float light = 0.4F * band.shadow * saturate(1 - depth / padding_depth);
    blend(canvas.at(x, y), lit(work.loom.colour_at(band.fabric, x, y), light, work.shade),
          saturate(depth * scale + 0.5F));
  });
  if (band.hem != Hem::none) sew_hem(work, band, origin);
}

void paint_scatter(const BackdropWork& work, const Scatter& scatter, Vec2 origin, const Region& parts) {
  const bool is_long = scatter.speck == Speck::ends;
  const Box bounds = grown(work.canvas.bounds(), scatter.spacing + (is_long ? loose_end_length : stitch_reach));
  const Box extent = is_long ? grown({}, loose_end_length) : speck_box;
  const Vec2 corner = origin + Vec2{0, scatter.top};
  for_each_step(std::max(0.0, bounds.min.y - corner.y), bounds.max.y - corner.y, scatter.spacing, [&](int row) {
    for_each_step(bounds.min.x - corner.x, bounds.max.x - corner.x, scatter.spacing, [&](int column) {
      const Vec2 square = corner + Vec2{column + 0.5, row + 0.5} * scatter.spacing;
      Dice dice(square);
      const Vec2 place = square + dice.offset(scatter.spacing * 0.42);
      if (place.y > origin.y + scatter.bottom || parts.touches({place + extent.min, place + extent.max})) return;
      constexpr std::array sewers{sew_star, sew_grass, sew_knot, sew_end};
      sewers.at(static_cast<std::size_t>(scatter.speck))(work, scatter, place, dice);
    });
  });
}

void paint_glow(const BackdropWork& work, const Glow& glow, Vec2 centre) {
  for_each_pixel(work.canvas.pixels_in(box_around(centre, centre, glow.radius)), [&](int x, int y) {
    const float nearness = saturate(1 - static_cast<float>(length(work.canvas.centre_of(x, y) - centre) / glow.radius));
    if (nearness > 0) blend(work.canvas.at(x, y), glow.colour, glow.strength * nearness * smoothstep(nearness));
  });
}

}  // namespace qs::render
