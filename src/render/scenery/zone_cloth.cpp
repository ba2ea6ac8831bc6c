#include "scenery/zone_cloth.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "quarterstitch/render/paint.hpp"
#include "scenery/markings.hpp"

// Lengths are in px. Nothing here comes to a point: that is for needles.
namespace qs::render {
namespace {

using world::ZoneType;

constexpr double pi = std::numbers::pi;
constexpr double field_side = 80;
constexpr double sky_side = 160;  // Of night's field, whose stars would look ruled if they came round sooner.
constexpr double hem_repeat = 40;
constexpr double hem_depth = 16;
constexpr double hem_line = 2;       // The width of the dark line, and of the light.
constexpr float darkest_day = 0.4F;  // Of a sky's brightness.

struct Dye {
  Colour colour;
  float opacity = 0;
};

struct Dyes {
  Dye by_day;    ///< The sheer, over a pale backdrop.
  Dye by_night;  ///< Over a dark one.
  Colour dark;
  Colour middle;  ///< The hem's ribbon.
  Colour light;
  bool is_dark = false;  ///< Whether the backdrop is, where pale thread soon glares.
};

/// In the order of `ZoneType`. The media are dense, and what may lie over them is thin.
constexpr std::array<Dyes, world::zone_names.size()> zone_dyes{{
    {{rgb(0x2590d4), 0.62F}, {rgb(0x2c94dc), 0.56F}, rgb(0x0c3464), rgb(0x2478bc), rgb(0xf0fcff)},
    {{rgb(0x100c38), 0.84F}, {rgb(0x030210), 0.8F}, rgb(0x0a0820), rgb(0x4c449c), rgb(0xeceaff)},
    {{rgb(0xf2fbff), 0.74F}, {rgb(0xd4ecfc), 0.34F}, rgb(0x1c4468), rgb(0x5090c8), rgb(0xffffff)},
    {{rgb(0xb88458), 0.24F}, {rgb(0xd8b490), 0.13F}, rgb(0x48301c), rgb(0x8c6038), rgb(0xfff8ec)},
    {{rgb(0x48ac78), 0.22F}, {rgb(0x70d09c), 0.13F}, rgb(0x143c28), rgb(0x28784c), rgb(0xf4ffec)},
    {{rgb(0x3c4c94), 0.28F}, {rgb(0x98a8d4), 0.2F}, rgb(0x181e34), rgb(0x4c5c9c), rgb(0xf0f6ff)},
    {{rgb(0xa080c0), 0.2F}, {rgb(0xa888c0), 0.1F}, rgb(0x38204c), rgb(0x9470b8), rgb(0xf8f0ff)},
}};

Thread floss_of(Colour colour, double width, float opacity = 1) {
  return {.colour = colour, .width = width, .shadow = 0, .opacity = opacity};
}

/// Lays a colour wherever `distance(point)` is below `reach`.
template <class Distance>
void print_within(Canvas& canvas, double reach, Dye dye, Distance&& distance) {
  for_each_pixel(canvas.area(), [&](int x, int y) {
    const double inside = (reach - distance(canvas.centre_of(x, y))) * canvas.scale();
    blend(canvas.at(x, y), dye.colour, dye.opacity * saturate(static_cast<float>(inside + 0.5)));
  });
}

/// From the nearest whole number of steps.
double off_step(double value, double step) { return value - step * std::floor(value / step + 0.5); }

/// Calls `visit(point)` on a half-drop lattice that covers the canvas, and a step beyond so that it repeats.
template <class Visit>
void for_each_drop(const Canvas& canvas, Vec2 step, Visit&& visit) {
  const Vec2 size = canvas.bounds().max;
  for (int row = -1; (row - 1) * step.y < size.y; ++row) {
    for (int column = -1; (column - 1) * step.x < size.x; ++column)
      visit(Vec2{(column + (row % 2 == 0 ? 0.0 : 0.5)) * step.x, row * step.y});
  }
}

void sew_knot_at(Canvas& canvas, Vec2 centre, const Thread& thread) { stitch(canvas, centre, centre, thread); }

/// Spokes that end in knots: a star or a snowflake.
void sew_wheel(Canvas& canvas, Vec2 centre, int spokes, double radius, const Thread& thread) {
  for (int spoke = 0; spoke < spokes; ++spoke) {
    const Vec2 tip = centre + heading(2 * pi * spoke / spokes - pi / 2) * radius;
    stitch(canvas, centre, tip, thread);
    sew_knot_at(canvas, tip, floss_of(thread.colour, thread.width * 1.6, thread.opacity));
  }
}

/// Rows of ric-rac.
void weave_water(Canvas& field, const Dyes& dyes) {
  const auto from_ripple = [](double below) {
    return [below](Vec2 point) { return std::abs(off_step(point.y - below - 2.4 * std::sin(point.x * pi / 10), 20)); };
  };
  print_within(field, 1.4, {dyes.dark, 0.2F}, from_ripple(12.4));
  print_within(field, 1.5, {dyes.light, 0.42F}, from_ripple(10));
}

/// Organza in long, soft folds, with constellations.
void weave_night(Canvas& field, const Dyes& dyes) {
  constexpr Colour moonlight = rgb(0xa8a4f4);
  for_each_pixel(field.area(), [&](int x, int y) {
    const Vec2 point = field.centre_of(x, y) * (2 * pi / sky_side);
    const auto crest = static_cast<float>(std::sin(point.x + 2 * point.y + 0.35 * std::sin(point.x - point.y)));
    blend(field.at(x, y), rgb(0x6c6cd4), 0.68F * smoothstep(0.7F * crest + 0.35F));
  });
  constexpr int side = static_cast<int>(sky_side / physics::tile_size);
  const auto dice_of = [](Cell cell) { return Dice(hash((cell.column + side) % side, (cell.row + side) % side)); };
  const auto star_of = [&](Cell cell) { return centre_of(cell) + dice_of(cell).offset(11); };
  for_each_pixel(PixelRect{0, 0, side, side}.grown(1), [&](int column, int row) {
    const Vec2 star = star_of({column, row});
    const int figure = (column + 2 * row + 3 * side) % side;
    const Vec2 next = star_of(figure == 0 ? Cell{column, row + 1} : Cell{column + 1, row});
    for (int dash = 1; dash < 5 && figure != 2; ++dash)
      stitch(field, lerp(star, next, dash / 5.0 - 0.05), lerp(star, next, dash / 5.0 + 0.05),
             floss_of(moonlight, 1.3, 0.55F));
    if (figure == 0) {
      sew_wheel(field, star, 5, 4.2, floss_of(dyes.light, 1.5, 0.85F));
    } else {
      sew_knot_at(field, star, floss_of(dyes.light, 2.2 + 0.6 * figure, 0.8F));
    }
  });
}

/// Lace of linked rings, with a snowflake in some. Their pitch is unlike any other zone's, so that none hides them.
void weave_frost(Canvas& field, const Dyes& dyes) {
  constexpr double pitch = field_side / 3;
  const auto from_ring = [](double radius) {
    return [radius](Vec2 point) {
      return std::abs(length({off_step(point.x - pitch / 2, pitch), off_step(point.y - pitch / 2, pitch)}) - radius);
    };
  };
  print_within(field, 1.5, {dyes.middle, 0.85F}, from_ring(12.6));
  print_within(field, 0.8, {dyes.light, 0.6F}, from_ring(10.3));
  for (const Vec2 ring : {Vec2{0.5, 0.5}, Vec2{1.5, 2.5}, Vec2{2.5, 1.5}}) {
    sew_wheel(field, ring * pitch, 6, 5.6, floss_of(dyes.middle, 2.4, 0.85F));
    sew_wheel(field, ring * pitch, 6, 5.6, floss_of(dyes.light, 0.9));
  }
}

/// Broad ribbons that stream along it.
void weave_wind(Canvas& field, const Dyes& dyes) {
  const auto from_ribbon = [](Vec2 point) {
    return std::abs(off_step(point.y - 4.5 * std::sin(point.x * pi / 40), 40));
  };
  print_within(field, 4, {dyes.light, 0.44F}, from_ribbon);
  print_within(field, 2, {dyes.middle, 0.68F}, [&](Vec2 point) { return std::abs(from_ribbon(point) - 6); });
  print_within(field, 0.6, {dyes.middle, 0.7F}, [&](Vec2 point) {
    return length({std::max(0.0, std::abs(off_step(point.x, 10)) - 2.5), from_ribbon(point)});
  });
}

/// Scales that billow along it.
void weave_draft(Canvas& field, const Dyes& dyes) {
  const auto from_billow = [](double radius) {
    return [radius](Vec2 point) {
      const double row = std::floor(point.x / 20);
      return std::abs(length({point.x - row * 20, off_step(point.y + row * 20, 40)}) - radius);
    };
  };
  print_within(field, 1.7, {dyes.middle, 0.6F}, from_billow(18.2));
  print_within(field, 1.7, {dyes.light, 0.45F}, from_billow(14.8));
}

/// A bead curtain.
void weave_rain(Canvas& field, const Dyes& dyes) {
  print_within(field, 2, {dyes.dark, 0.24F}, [](Vec2 point) { return std::abs(off_step(point.x - 14, 20)); });
  print_within(field, 2, {dyes.light, 0.4F}, [](Vec2 point) { return std::abs(off_step(point.x - 10, 20)); });
  for_each_drop(field, {40, 20}, [&](Vec2 at) {
    sew_knot_at(field, at + Vec2{11.5, 11}, floss_of(dyes.dark, 9, 0.3F));
    sew_knot_at(field, at + Vec2{10.5, 10}, floss_of(dyes.light, 7, 0.6F));
  });
}

/// Fishing net, over its shadow.
void weave_knot(Canvas& field, const Dyes& dyes) {
  const auto from_cord = [](double below) {
    return [below](Vec2 point) {
      const double y = point.y - below;
      return std::min(std::abs(off_step(point.x + y, 40)), std::abs(off_step(point.x - y, 40))) / std::numbers::sqrt2;
    };
  };
  print_within(field, 1.5, dyes.is_dark ? Dye{dyes.dark * 0.4F, 0.6F} : Dye{dyes.dark, 0.42F}, from_cord(4.2));
  print_within(field, 1.5, {mix(dyes.middle, dyes.light, 0.9F), dyes.is_dark ? 0.32F : 0.5F}, from_cord(0));
  const Thread cord{.colour = mix(dyes.middle, dyes.light, 0.35F), .width = 2.9, .shadow = 0.55F};
  for_each_drop(field, {40, 20}, [&](Vec2 at) {
    if (std::abs(off_step(at.y, 40)) < 1) return;
    const Hoop hoop{field, at, heading(-pi / 3)};
    for (const double turn : {-2.0, 2.0, 0.0}) {
      const double half = turn == 0 ? 2.4 : 1.5;
      hoop.sew({-half, turn}, {half, turn}, cord);
    }
  });
}

/// Sheer, so that it does not look like something to stand on.
void sew_ribbon(Canvas& hem, const Dyes& dyes) {
  print_within(hem, hem_width, {dyes.middle, 0.5F}, [](Vec2 point) { return point.y; });
}

void sew_trim(Canvas& hem, ZoneType type, const Dyes& dyes) {
  constexpr double middle = (2 * hem_line + hem_width) / 2;
  const Thread thread = floss_of(dyes.light, 1.6);
  const auto every = [&](double step, auto&& sew) {
    for (int index = 0; index * step <= hem_repeat; ++index) sew(Vec2{index * step, middle});
  };
  const auto from_wave = [](Vec2 point) { return std::abs(point.y - middle - 1 - 2 * std::sin(point.x * pi / 10)); };
  const auto from_scallop = [](Vec2 point) { return length({off_step(point.x, hem_repeat / 3), point.y - 5}); };
  if (type != ZoneType::frost && type != ZoneType::water) sew_ribbon(hem, dyes);
  switch (type) {
    case ZoneType::water:
      print_within(hem, 0, {dyes.middle, 0.85F},
                   [](Vec2 point) { return point.y - middle - 1 - 2 * std::sin(point.x * pi / 10); });
      return print_within(hem, 1.2, {dyes.light, 1}, from_wave);
    case ZoneType::night: return every(10, [&](Vec2 at) { sew_knot_at(hem, at, floss_of(dyes.light, 3.6)); });
    case ZoneType::frost:
      print_within(hem, 7.8, {mix(dyes.middle, dyes.dark, 0.4F), 1}, from_scallop);
      print_within(hem, 6.5, {dyes.light, 1}, from_scallop);
      return print_within(hem, 1.7, {dyes.middle, 1}, [&](Vec2 point) { return from_scallop(point - Vec2{0, 2}); });
    case ZoneType::wind: return every(20, [&](Vec2 at) { stitch(hem, at - Vec2{6, 0}, at + Vec2{6, 0}, thread); });
    case ZoneType::draft:
      return every(10, [&](Vec2 at) {
        for (const Vec2 arm : {Vec2{2, 2}, Vec2{2, -2}}) stitch(hem, at - arm, at + arm, thread);
      });
    case ZoneType::rain: return every(8, [&](Vec2 at) { stitch(hem, at - Vec2{2, 2}, at + Vec2{2, 2}, thread); });
    case ZoneType::knot:
      return every(20, [&](Vec2 at) {
        for (const double x : {-3.0, 0.0, 3.0}) stitch(hem, at + Vec2{x, -2}, at + Vec2{x, 2}, thread);
      });
  }
}

/// A whole number of pixels long, so that it repeats without a seam. Its scale is a little off the loom's to suit.
Canvas blank_repeat(Vec2 size, const Loom& loom) {
  const int width = std::max(1, static_cast<int>(std::lround(size.x * loom.scale())));
  return {{0, 0, width, std::max(1, static_cast<int>(std::lround(width * size.y / size.x)))}, width / size.x};
}

}  // namespace

ZoneCloth weave_zone_cloth(ZoneType type, const Theme& theme, const Loom& loom) {
  constexpr std::array weavers{weave_water, weave_night, weave_frost, weave_wind, weave_draft, weave_rain, weave_knot};
  Dyes dyes = zone_dyes[static_cast<std::size_t>(type)];
  const Colour sky = theme.scene.sky.fabric.colour;
  dyes.is_dark = (sky.red + sky.green + sky.blue) / 3 < darkest_day;
  const Dye sheer = dyes.is_dark ? dyes.by_night : dyes.by_day;

  const double side = type == ZoneType::night ? sky_side : field_side;
  ZoneCloth cloth{blank_repeat({side, side}, loom), blank_repeat({hem_repeat, hem_depth}, loom),
                  pack(sheer.colour, sheer.opacity)};
  for_each_pixel(cloth.field.area(), [&](int x, int y) { cloth.field.at(x, y) = cloth.plain; });
  weavers[static_cast<std::size_t>(type)](cloth.field, dyes);

  sew_trim(cloth.hem, type, dyes);
  print_within(cloth.hem, 2 * hem_line, {dyes.light, 1}, [](Vec2 point) { return point.y; });
  print_within(cloth.hem, hem_line, {dyes.dark, 1}, [](Vec2 point) { return point.y; });
  return cloth;
}

void sew_push_arrow(Canvas& canvas, const world::Zone& zone, Cell cell) {
  // Rain's lean keeps changing, so nothing still can show it.
  if ((zone.type != ZoneType::wind && zone.type != ZoneType::draft) || zone.push == Vec2{}) return;
  // A half-drop repeat, shifted for each type so that overlapping zones do not sew over each other.
  if ((cell.column + 2 * cell.row + static_cast<int>(zone.type)) % 4 != 0) return;
  const Dyes& dyes = zone_dyes[static_cast<std::size_t>(zone.type)];
  const Hoop hoop{canvas, centre_of(cell), zone.push * (1 / length(zone.push))};
  for (const Thread& thread : {floss_of(mix(dyes.middle, dyes.dark, 0.4F), 4.6, 0.85F), floss_of(dyes.light, 2.2)}) {
    for (const double tip : {-1.0, 7.0}) {
      for (const double side : {-6.0, 6.0}) hoop.sew({tip - 5, side}, {tip, 0}, thread);
    }
  }
}

}  // namespace qs::render
