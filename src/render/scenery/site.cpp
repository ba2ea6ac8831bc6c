#include "quarterstitch/render/scenery/site.hpp"

#include <algorithm>
#include <cmath>

#include "quarterstitch/base/text.hpp"
#include "scenery/walls.hpp"

namespace qs::render {
namespace {

using world::Tile;

constexpr int pit_depth = 4;        // tiles: further than a jump
constexpr double moth_span = 60;    // px
constexpr double door_margin = 48;  // px round its cell, since the zipper's arch may stand on any side.

/// px round its cell. A flower is taller than its cell, and needs a clearing to be found among painted ones.
double margin_of(Tile tile) {
  switch (tile) {
    case Tile::flower: return 80;
    case Tile::zipper: return door_margin;
    case Tile::start:
    case Tile::button:
    case Tile::thimble:
    case Tile::spool: return 20;
    default: return 0;
  }
}

/// No smaller than its patch. Lettering is for the drawing thread alone, and varies with the keys, so this counts.
Box sign_box(const world::Sign& sign, Vec2 room_size) {
  constexpr Vec2 letter{11, 26};
  constexpr Vec2 padding{36, 20};
  constexpr double wrap = 300;
  Vec2 size;
  for (std::string_view rest = sign.text; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    const double width = letter.x * static_cast<double>(character_count(line));
    size = {std::max(size.x, std::min(width, wrap)), size.y + letter.y * (1 + std::floor(width / wrap))};
    rest.remove_prefix(std::min(rest.size(), line.size() + 1));
  }
  const Vec2 half = (size + padding) * 0.5;
  const auto inside = [](double centre, double reach, double room) {
    return 2 * reach < room ? std::clamp(centre, reach, room - reach) : centre;
  };
  const Vec2 centre{inside(centre_of(sign.at).x, half.x, room_size.x),
                    inside(centre_of(sign.at).y, half.y, room_size.y)};
  return {centre - half, centre + half};
}

void add_pit(Site& site, const world::Grid<Tile>& tiles, Cell needles, Vec2 points) {
  Cell far = needles;
  for (int step = 0; step < pit_depth && tiles.at_or(neighbour(far, points), Tile::air) != Tile::cloth; ++step)
    far = neighbour(far, points);
  site.pits.push_back(box_around(centre_of(needles), centre_of(far), physics::tile_size / 2));
}

void add_flight(Site& site, const world::Moth& moth) {
  const Vec2 from = centre_of(moth.from);
  const Vec2 to = centre_of(moth.to);
  const int legs = 1 + static_cast<int>(length(to - from) / physics::tile_size);
  for (int leg = 0; leg < legs; ++leg)
    site.parts.push_back(
        box_around(lerp(from, to, 1.0 * leg / legs), lerp(from, to, (leg + 1.0) / legs), moth_span / 2));
}

}  // namespace

Site site_of(const world::Plan& plan) {
  Site site{plan.name};
  if (plan.name.empty()) return site;
  plan.tiles.for_each([&](Cell cell, Tile tile) {
    if (tile == Tile::air || tile == Tile::cloth) return;
    site.parts.push_back(grown(box_of(cell), margin_of(tile)));
    if (tile < Tile::needles_down || tile > Tile::needles_right) return;
    add_pit(site, plan.tiles, cell,
            physics::directions[static_cast<std::size_t>(tile) - static_cast<std::size_t>(Tile::needles_down)]);
  });
  for (const world::Popup& popup : plan.popups) {
    const Box box = box_of(popup.area);
    const Vec2 beyond = popup.points * (pit_depth * physics::tile_size);
    site.parts.push_back(box);
    site.pits.push_back({box_around(box.min, box.min + beyond, 0).min, box_around(box.max, box.max + beyond, 0).max});
  }
  const Vec2 room_size = Vec2{1.0 * plan.tiles.columns(), 1.0 * plan.tiles.rows()} * physics::tile_size;
  for (const world::Sign& sign : plan.signs) site.parts.push_back(sign_box(sign, room_size));
  for (const world::Zone& zone : plan.zones) site.veils.push_back(box_of(zone.area));
  for (const world::Moth& moth : plan.moths) add_flight(site, moth);
  for (const Cell stop : plan.track.stops) site.parts.push_back(grown(box_of(stop), door_margin));
  return site;
}

}  // namespace qs::render
