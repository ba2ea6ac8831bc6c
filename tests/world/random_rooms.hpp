#pragma once

#include "quarterstitch/world/random.hpp"
#include "quarterstitch/world/route.hpp"
#include "support/rooms.hpp"

namespace qs::world {

inline void add_random_parts(Plan& plan, world::Random& random) {
  const auto cell = [&] {
    return Cell{random.between(1, plan.tiles.columns() - 2), random.between(1, plan.tiles.rows() - 2)};
  };
  const auto area = [&] {
    const Cell corner = cell();
    return Area{corner.column, corner.row, random.between(1, plan.tiles.columns() - corner.column),
                random.between(1, plan.tiles.rows() - corner.row)};
  };
  if (random.percent(40)) plan.moths.push_back({cell(), cell(), random.between(10, 40) / 10.0, 0.3});
  if (random.percent(40)) plan.popups.push_back({area(), physics::directions[random.between(0, 3)], area()});
  for (int zones = random.between(0, 3); zones > 0; --zones) {
    const auto type = static_cast<ZoneType>(random.between(0, zone_names.size() - 1));
    plan.zones.push_back(zone_of(type, area()));
  }
  if (random.percent(40))
    plan.track = {.stops = {{plan.tiles.columns() - 1, 0}, {0, plan.tiles.rows() - 1}}, .radius = 9};
  if (random.percent(25)) plan.turns = random.between(0, 9);
  if (random.percent(25)) plan.air_turns = random.between(0, 2);
}

/// A walled room strewn with every kind of part, in any shipped feel and under any gravity.
inline Plan random_plan(world::Random& random) {
  constexpr std::string_view strewn = "##########o^v<>F==::%%*WWW_G+";
  const int columns = random.between(8, 20);
  const int rows = random.between(8, 14);
  std::vector<std::string> tiles(rows, std::string(columns, '#'));
  for (int row = 1; row < rows - 1; ++row) {
    for (int column = 1; column < columns - 1; ++column) {
      tiles[row][column] = random.percent(20) ? strewn[random.between(0, strewn.size() - 1)] : '.';
    }
  }
  tiles[rows / 2][columns / 2] = '@';
  if (char& beside = tiles[rows / 2][columns / 2 + 1]; beside == '.') beside = 'T';
  tiles[0][0] = 'E';  // Out of reach, so that no run ends early.

  Plan plan = test::plan_of(tiles);
  plan.gravity = physics::directions[random.between(0, 3)];
  if (random.percent(40)) plan.feel = random.percent(50) ? physics::classic() : physics::classic_pal();
  add_random_parts(plan, random);
  return plan;
}

/// Mashing of left, right, jump and turn.
inline Route random_route(world::Random& random, Ticks duration) {
  Route route;
  for (Ticks tick = 0; tick < duration; tick += random.between(1, 60)) {
    Keys keys;
    if (random.percent(75)) keys.add(random.percent(50) ? Key::left : Key::right);
    keys.set(Key::jump, random.percent(40));
    keys.set(Key::turn, random.percent(20));
    record(route, tick, keys);
  }
  return route;
}

}  // namespace qs::world
