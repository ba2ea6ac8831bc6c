#include <numbers>

#include "quarterstitch/render/paint.hpp"
#include "scenery/markings.hpp"

// Every type of zone has a trim and a motif of its own shape, so that none is told by colour alone. Lengths are in px.
namespace qs::render {
namespace {

using world::ZoneType;

constexpr double pi = std::numbers::pi;
constexpr double half_tile = physics::tile_size / 2;
constexpr double trim_repeat = 20;

constexpr Thread foam{.colour = rgb(0xeefcff), .width = 2.6, .shadow = 0.25F};
constexpr Thread starlight{.colour = rgb(0xdfe2ff), .width = 1.4};
constexpr Thread ice{.colour = rgb(0xffffff), .width = 2.2, .shadow = 0.55F, .shade = rgb(0x3c6c9c)};
constexpr Thread straw{.colour = rgb(0xa9825a), .width = 2, .shadow = 0.3F};  // Dark enough for pale sand.
constexpr Thread sap{.colour = rgb(0xeefadc), .width = 1.8, .shadow = 0.55F, .shade = rgb(0x24502c)};
constexpr Thread drizzle{.colour = rgb(0xe0eeff), .width = 1.8};
constexpr Thread cord{.colour = rgb(0xb79ad6), .width = 4, .shadow = 0.55F};

constexpr Thread thinner(Thread thread, double width, float opacity = 1) {
  thread.width = width;
  thread.opacity = opacity;
  return thread;
}

void sew_wave(const Hoop& hoop, double y, double height, const Thread& thread) {
  Path wave;
  for (int x = 0; x <= trim_repeat; ++x)
    wave.push_back(hoop.at({1.0 * x, y + height * std::sin(2 * pi * x / trim_repeat)}));
  yarn(hoop.canvas, wave, thread);
}

void sew_star(Canvas& canvas, Vec2 centre, double radius, const Thread& thread) {
  for (int ray = 0; ray < 5; ++ray)
    stitch(canvas, centre, centre + heading(2 * pi * ray / 5 - pi / 2) * radius, thread);
}

void sew_snowflake(Canvas& canvas, Vec2 centre, double radius, double angle) {
  const Thread thread = thinner(ice, 1.4, 0.85F);
  for (int arm = 0; arm < 6; ++arm) {
    const Hoop hoop{canvas, centre, heading(angle + arm * pi / 3)};
    hoop.sew({}, {radius, 0}, thread);
    for (const double side : {-0.28, 0.28}) hoop.sew({radius * 0.55, 0}, Vec2{0.82, side} * radius, thread);
  }
}

/// Points along the hoop's x.
void sew_chevron(const Hoop& hoop, Vec2 tip, double size, const Thread& thread) {
  for (const double side : {-size, size}) hoop.sew(tip + Vec2{-size, side}, tip, thread);
}

void sew_knot(Canvas& canvas, Vec2 centre, double size) {
  const Hoop hoop{canvas, centre, heading(-pi / 3)};
  for (const double turn : {-0.6, 0.6, 0.0}) {
    const double half = size * (turn == 0 ? 0.7 : 0.45);
    hoop.sew({-half, turn * size}, {half, turn * size}, thinner(cord, size * 0.85));
  }
}

/// A cell of fishing net.
void sew_net(Canvas& canvas, Vec2 centre) {
  const Hoop hoop{canvas, centre};
  for (const double lean : {-half_tile, half_tile}) {
    hoop.sew({-half_tile, -lean}, {half_tile, lean}, thinner(cord, 1.4, 0.6F));
  }
  sew_knot(canvas, centre, 3.4);
}

/// Arrows along the steady push, where there is one.
void sew_arrows(Canvas& canvas, Vec2 centre, Vec2 push, const Thread& thread) {
  if (push == Vec2{}) return;
  const Hoop hoop{canvas, centre, push * (1 / length(push))};
  for (const double tip : {0.0, 7.0}) sew_chevron(hoop, {tip, 0}, 6, thinner(thread, 1.8, 0.75F));
}

void sew_trim_repeat(const Hoop& hoop, ZoneType type) {
  switch (type) {
    case ZoneType::water: return sew_wave(hoop, 3, 2.6, foam);
    case ZoneType::night:
      hoop.sew({1, 4.5}, {7, 4.5}, starlight);
      return sew_star(hoop.canvas, hoop.at({14, 4.5}), 3.4, starlight);
    case ZoneType::frost:
      hoop.sew({0, 1}, {trim_repeat, 1}, ice);
      for (const Vec2 tip : {Vec2{5, 13}, Vec2{15, 8}}) {
        for (const double side : {-2.6, 2.6, 0.0}) hoop.sew({tip.x + side, 2}, tip, ice);
      }
      return;
    case ZoneType::wind:
      hoop.sew({1, 4.5}, {12, 4.5}, straw);
      return hoop.sew({16.5, 4.5}, {16.5, 4.5}, thinner(straw, 2.6));
    case ZoneType::draft:
      for (const double x : {5.0, 15.0}) cross_stitch(hoop.canvas, hoop.at({x, 4.5}), 3.4, sap);
      return;
    case ZoneType::rain:
      for (const double x : {3.0, 13.0}) hoop.sew({x, 1.5}, {x + 4, 7.5}, drizzle);
      return;
    case ZoneType::knot: return yarn(hoop.canvas, {hoop.at({0, 4}), hoop.at({trim_repeat, 4})}, cord);
  }
}

}  // namespace

void sew_trim(const Hoop& hoop, ZoneType type) {
  for (const double x : {0.0, trim_repeat}) sew_trim_repeat({hoop.canvas, hoop.at({x, 0}), hoop.along}, type);
  if (type == ZoneType::knot) sew_knot(hoop.canvas, hoop.at({half_tile, 4.5}), 5);
}

void sew_motif(Canvas& canvas, const world::Zone& zone, Cell cell) {
  const Vec2 centre = centre_of(cell);
  Dice dice(centre + Vec2{1.0 * static_cast<int>(zone.type), 0});
  // A half-drop repeat, shifted for each type so that overlapping zones do not sew over each other.
  const bool in_repeat = (cell.column + 2 * cell.row + static_cast<int>(zone.type)) % 4 == 0;
  switch (zone.type) {
    case ZoneType::water:
      if (in_repeat) sew_wave({canvas, centre + dice.offset(6) - Vec2{10, 0}}, 0, 2, thinner(foam, 1.8, 0.45F));
      return;
    case ZoneType::night: {
      const Vec2 speck = centre + dice.offset(17);
      stitch(canvas, speck, speck, thinner(starlight, dice.between(1.2, 2.4), 0.7F));
      const double radius = dice.between(3, 5.5);
      if (in_repeat) sew_star(canvas, centre + dice.offset(12), radius, thinner(starlight, 1.4, 0.8F));
      return;
    }
    case ZoneType::frost: {
      const double radius = dice.between(7, 11);
      const double angle = dice.between(0, pi);
      if (in_repeat) sew_snowflake(canvas, centre + dice.offset(7), radius, angle);
      return;
    }
    case ZoneType::wind:
    case ZoneType::draft:
      if (in_repeat) sew_arrows(canvas, centre, zone.push, zone.type == ZoneType::wind ? straw : sap);
      return;
    case ZoneType::rain:  // Its lean keeps changing, so nothing still can show it.
      return;
    case ZoneType::knot: return sew_net(canvas, centre);
  }
}

}  // namespace qs::render
