#include "quarterstitch/paint/stitch.hpp"

#include <numbers>

#include "quarterstitch/paint/noise.hpp"

namespace qs::paint {
namespace {

constexpr double pi = std::numbers::pi;
constexpr Vec2 shadow_offset{0.4, 0.9};
constexpr double shadow_softness = 1.4;  // px
constexpr Vec2 away_from_light{0.5, 0.85};
constexpr double twists_per_px = 0.33;

/// Cuts a path into equal lengths of about `step`, and calls `visit(middle, direction)` for each.
template <class Visit>
void walk(const Path& path, double step, Visit&& visit) {
  double total = 0;
  for (std::size_t i = 1; i < path.size(); ++i) total += length(path[i] - path[i - 1]);
  if (total <= 0 || step <= 0) return;
  const long count = std::max(1L, std::lround(total / step));
  std::size_t leg = 1;
  double leg_start = 0;
  const auto point_at = [&](double steps) {
    const double distance = steps * total / static_cast<double>(count);
    const auto leg_length = [&] { return length(path[leg] - path[leg - 1]); };
    for (; leg + 1 < path.size() && leg_start + leg_length() < distance; ++leg) leg_start += leg_length();
    return lerp(path[leg - 1], path[leg], (distance - leg_start) / std::max(leg_length(), 1e-6));
  };
  for (long i = 0; i < count; ++i) {
    const Vec2 from = point_at(static_cast<double>(i) + 0.25);
    const Vec2 to = point_at(static_cast<double>(i) + 0.75);
    visit(lerp(from, to, 0.5), (to - from) * (1 / std::max(length(to - from), 1e-6)));
  }
}

}  // namespace

void stitch(Canvas& canvas, Vec2 from, Vec2 to, const Thread& thread) {
  const double radius = thread.width / 2;
  const double soft_radius = radius + 0.5 / canvas.scale();
  const double shadow_radius = thread.shadow > 0 ? radius + 0.6 * shadow_softness : 0;
  const Vec2 shadow_drift = thread.shadow > 0 ? shadow_offset : Vec2{};
  Box reach = box_around(from, to, std::max(soft_radius, shadow_radius));
  reach.max += shadow_drift;
  const PixelRect area = canvas.pixels_in(reach);
  if (area.empty()) return;

  const double span = length(to - from);
  const bool knot = span < 0.01;
  const Vec2 way = knot ? Vec2{1, 0} : (to - from) * (1 / span);
  const auto off_axis = [&](Vec2 place) { return place - way * std::clamp(dot(place, way), 0.0, span); };
  for_each_pixel(area, [&](int x, int y) {
    const Vec2 place = canvas.centre_of(x, y) - from;
    if (const Vec2 off = off_axis(place - shadow_drift); dot(off, off) < shadow_radius * shadow_radius) {
      const auto darkness = saturate(static_cast<float>((shadow_radius - length(off)) / shadow_softness));
      blend(canvas.at(x, y), thread.shade, thread.shadow * thread.opacity * darkness);
    }
    const Vec2 off = off_axis(place);
    if (dot(off, off) >= soft_radius * soft_radius) return;
    // The thread thins and darkens towards its ends, where it dives into the cloth.
    const double along = dot(place, way);
    const double from_middle = knot ? 0 : 2 * std::clamp(along, 0.0, span) / span - 1;
    const double dive = from_middle * from_middle;
    const double turns = (along + 1.3 * (place.x * way.y - place.y * way.x)) * twists_per_px;
    const double twist = std::abs(turns - floor_to_int(turns) - 0.5) - 0.25;
    const double light = 1 - 0.13 * dot(off, away_from_light) / radius - 0.17 * dive * dive + 0.22 * twist;
    const double cover = (radius * (1 - 0.28 * dive) - length(off)) * canvas.scale() + 0.5;
    blend(canvas.at(x, y), thread.colour * static_cast<float>(light),
          thread.opacity * saturate(static_cast<float>(cover)));
  });
}

void uneven_stitch(Canvas& canvas, Vec2 from, Vec2 to, const Thread& thread) {
  const Vec2 middle = lerp(from, to, 0.5);
  Dice dice(middle);
  const Vec2 half = (to - middle) * dice.between(0.85, 1.15);
  const double wobble = (length(to - from) + thread.width) * 0.055;
  Thread dyed = thread;
  dyed.colour = thread.colour * static_cast<float>(dice.between(0.95, 1.03));
  const Vec2 start = middle - half + dice.offset(wobble);
  stitch(canvas, start, middle + half + dice.offset(wobble), dyed);
}

void cross_stitch(Canvas& canvas, Vec2 centre, double radius, const Thread& thread) {
  const Vec2 arm = heading(pi / 4 + Dice(centre).between(-0.1, 0.1)) * radius;
  for (const Vec2 way : {arm, Vec2{-arm.y, arm.x}}) stitch(canvas, centre - way, centre + way, thread);
}

void daisy_stitch(Canvas& canvas, Vec2 centre, double radius, int petals, const Thread& thread, Colour heart) {
  for (int petal = 0; petal < petals; ++petal) {
    const Vec2 tip = heading(2 * pi * petal / petals) * radius;
    stitch(canvas, centre + tip * 0.45, centre + tip, thread);
  }
  stitch(canvas, centre, centre, {heart, thread.width * 1.3, thread.shadow, thread.shade, thread.opacity});
}

void running_stitch(Canvas& canvas, const Path& path, double stitch_length, double gap, const Thread& thread) {
  const double half = std::max(0.0, stitch_length - thread.width) / 2;
  walk(path, stitch_length + gap,
       [&](Vec2 middle, Vec2 way) { uneven_stitch(canvas, middle - way * half, middle + way * half, thread); });
}

void yarn(Canvas& canvas, const Path& path, const Thread& thread) {
  walk(path, thread.width * 0.85, [&](Vec2 middle, Vec2 way) {
    const Vec2 half = (way * 0.62 + Vec2{-way.y, way.x} * 0.24) * thread.width;
    Thread ply = thread;
    ply.width *= 0.72;
    ply.colour = thread.colour * static_cast<float>(Dice(middle).between(0.95, 1.06));
    stitch(canvas, middle - half, middle + half, ply);
  });
}

}  // namespace qs::paint
