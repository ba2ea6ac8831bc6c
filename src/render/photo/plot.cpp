#include "quarterstitch/render/plot.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "photo/sheet.hpp"
#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/render/paint.hpp"
#include "sprites/sprite_cache.hpp"

namespace qs::render {
namespace {

// In design units.

constexpr Box field{{140, 110}, {850, 600}};
constexpr Vec2 legend_corner{890, 124};
constexpr double legend_pitch = 31;
constexpr double sample_length = 96;
constexpr double tag_size = 22;
constexpr double tick_length = 7;
constexpr double shortest_plot_segment = 3;

constexpr TextStyle tag_style{.size = 13, .colour = 0xffffff};
constexpr TextStyle legend_style{.size = 15, .wrap = 250};

struct Stitching {
  std::uint32_t colour;
  double length;  ///< 0 for unbroken yarn.
  double gap;
};

constexpr std::array<Stitching, 5> stitchings{
    {{0x2b2766, 0, 0}, {0xb4500e, 15, 6}, {0x1f7f75, 4, 5}, {0x8e2f78, 30, 8}, {0x55601a, 8, 11}}};

const Stitching& stitching_of(const Curve& curve) { return stitchings[curve.family % stitchings.size()]; }

struct Axes {
  std::vector<double> across;
  std::vector<double> up;

  Vec2 place(Vec2 point) const {
    return {std::lerp(field.min.x, field.max.x, point.x / across.back()),
            std::lerp(field.max.y, field.min.y, point.y / up.back())};
  }
};

Axes axes_for(const Plot& plot) {
  Vec2 highest;
  for (const Curve& curve : plot.curves) {
    for (const Vec2 point : curve.points) highest = {std::max(highest.x, point.x), std::max(highest.y, point.y)};
  }
  return {axis_ticks(highest.x), axis_ticks(highest.y)};
}

Path path_of(const Curve& curve, const Axes& axes) {
  Path path{axes.place(curve.points.front())};
  for (const Vec2 point : curve.points) {
    if (length(axes.place(point) - path.back()) >= shortest_plot_segment) path.push_back(axes.place(point));
  }
  path.back() = axes.place(curve.points.back());
  return path;
}

/// For each path, its point that is clearest of the other paths, of the earlier tags and of the bottom axis.
std::vector<Vec2> tag_places(const std::vector<Path>& paths) {
  std::vector<Vec2> tags;
  for (const Path& path : paths) {
    const auto clearance = [&](Vec2 at) {
      double least = field.max.y - at.y - tag_size;
      for (const Vec2 tag : tags) least = std::min(least, length(at - tag) - tag_size);
      for (const Path& other : paths) {
        if (&other == &path) continue;
        for (const Vec2 point : other) least = std::min(least, length(at - point));
      }
      return least;
    };
    tags.push_back(std::ranges::max(path, {}, clearance));
  }
  return tags;
}

void sew_axes(Canvas& canvas, const Axes& axes) {
  for (const double x : axes.across) {
    const Vec2 foot = axes.place({x, 0});
    running_stitch(canvas, {foot, {foot.x, field.min.y}}, 5, 5, grid_thread);
    stitch(canvas, foot, foot + Vec2{0, tick_length}, axis_thread);
  }
  for (const double y : axes.up) {
    const Vec2 foot = axes.place({0, y});
    running_stitch(canvas, {foot, {field.max.x, foot.y}}, 5, 5, grid_thread);
    stitch(canvas, foot, foot - Vec2{tick_length, 0}, axis_thread);
  }
  yarn(canvas, {field.min, {field.min.x, field.max.y}, field.max}, axis_thread);
}

void label_axes(Graphics& graphics, const Plot& plot, const Axes& axes) {
  constexpr double gap = 14;
  constexpr double label_gap = 52;
  TextStyle beside = tick_style;
  beside.align = Align::right;
  for (const double x : axes.across) {
    draw_text(graphics, number_text(x), axes.place({x, 0}) + Vec2{0, tick_length + gap}, tick_style);
  }
  for (const double y : axes.up) draw_text(graphics, number_text(y), axes.place({0, y}) - Vec2{gap, 0}, beside);

  const Vec2 middle = centre_of(field);
  SpriteCache& sprites = graphics.sprites();
  draw_text(graphics, plot.title, {middle.x, (sheet_margin + field.min.y) / 2}, title_style);
  draw_text(graphics, plot.x_label, {middle.x, field.max.y + label_gap}, axis_style);
  sprites.text(plot.y_label, axis_style)
      .draw(sprites.pixel({sheet_margin + label_gap - gap, middle.y}), {.degrees = -90});
}

void sew_curve(Canvas& canvas, const Path& path, const Stitching& stitching) {
  if (path.size() < 2) return;
  const Thread thread{.colour = rgb(stitching.colour), .width = 3.6, .shadow = 0.25F};
  if (stitching.length == 0) return yarn(canvas, path, thread);
  running_stitch(canvas, path, stitching.length, stitching.gap, thread);
}

Vec2 sample_start(std::size_t index) { return legend_corner + Vec2{0, legend_pitch * static_cast<double>(index)}; }

void draw_tag(Graphics& graphics, Vec2 at, std::size_t index, const Stitching& stitching) {
  const Mask disc = rounded_box_mask(physics::square(at, tag_size), tag_size / 2, graphics.scale());
  Canvas canvas(disc.area(), disc.scale());
  fill(canvas, disc, rgb(stitching.colour));
  Sprite(graphics.renderer(), canvas).draw({0, 0});
  draw_text(graphics, std::to_string(index + 1), at, tag_style);
}

}  // namespace

std::vector<double> axis_ticks(double highest) {
  constexpr double most_steps = 10;
  constexpr double thousandths = 1000;  // Counting in these keeps every tick a short decimal.
  const double reach = std::max(highest * thousandths, most_steps);
  double decade = 1;
  while (5 * decade * most_steps < reach) decade *= 10;
  const double step = decade * (decade * most_steps >= reach ? 1 : 2 * decade * most_steps >= reach ? 2 : 5);
  std::vector<double> ticks;
  for (int index = 0; index <= std::ceil(reach / step); ++index) ticks.push_back(index * step / thousandths);
  return ticks;
}

void draw_plot(Graphics& graphics, const Plot& plot) {
  SpriteCache& sprites = graphics.sprites();
  Canvas canvas = linen_sheet(graphics);
  const Axes axes = axes_for(plot);
  sew_axes(canvas, axes);
  std::vector<Path> paths;
  for (const Curve& curve : plot.curves) {
    const Vec2 sample = sample_start(paths.size());
    sew_curve(canvas, {sample, sample + Vec2{sample_length, 0}}, stitching_of(curve));
    sew_curve(canvas, paths.emplace_back(path_of(curve, axes)), stitching_of(curve));
  }
  Sprite::opaque(graphics.renderer(), canvas).draw({0, 0});

  label_axes(graphics, plot, axes);
  const std::vector<Vec2> tags = tag_places(paths);
  for (std::size_t index = 0; index < plot.curves.size(); ++index) {
    const Curve& curve = plot.curves[index];
    draw_tag(graphics, tags[index], index, stitching_of(curve));
    draw_tag(graphics, sample_start(index) + Vec2{sample_length / 2, 0}, index, stitching_of(curve));
    const Sprite& label = sprites.line(curve.label, legend_style);
    label.draw(sprites.pixel(sample_start(index) + Vec2{sample_length + (tag_size + sprites.size_of(label).x) / 2, 0}));
  }
}

}  // namespace qs::render
