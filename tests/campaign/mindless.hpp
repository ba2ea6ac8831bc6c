#pragma once

#include <optional>
#include <string>

#include "quarterstitch/world/replay.hpp"
#include "support/random.hpp"

// Ways of playing without looking. No room should give in to them.
namespace qs::test {

inline constexpr world::Ticks try_length = physics::to_ticks(30);

/// Holds `direction`, and taps jump and turn each at its own period in ticks (0 for never).
inline bool rhythm_clears(const world::Room& room, world::Keys direction, int jump_period, int turn_period) {
  world::Route route;
  for (world::Ticks tick = 0; tick < try_length; tick += 10) {
    world::Keys keys = direction;
    keys.set(world::Key::jump, jump_period > 0 && tick % jump_period < jump_period / 2);
    keys.set(world::Key::turn, turn_period > 0 && tick % turn_period == 0);
    record(route, tick, keys);
  }
  return replay(room, route, try_length).phase == world::Phase::cleared;
}

/// The first rhythm that clears the room, in words.
inline std::optional<std::string> winning_rhythm(const world::Room& room) {
  using world::Key;
  for (const Key direction : {Key::left, Key::right, Key::up, Key::down}) {
    for (const int jump : {0, 20, 40, 60, 80, 100, 120, 160, 200, 300}) {
      for (const int turn : {0, 50, 60, 80, 100, 120, 140, 160, 200, 240, 300, 400, 600}) {
        if (!rhythm_clears(room, {direction}, jump, turn)) continue;
        return "holding " + std::string(name_of(direction)) + ", jumping every " + std::to_string(jump) +
               " ticks and turning every " + std::to_string(turn);
      }
    }
  }
  return std::nullopt;
}

/// The share of seeded 30 s tries that random keys clear. The tries range from frantic to lazy.
inline double share_cleared_by_mashing(const world::Room& room) {
  using world::Key;
  constexpr int tries = 400;
  int cleared = 0;
  for (int seed = 0; seed < tries; ++seed) {
    Random random(seed);
    const int longest_hold = 40 + seed % 4 * 40;
    const int turn_chance = 10 + seed / 4 % 3 * 15;
    world::Route route;
    for (world::Ticks tick = 0; tick < try_length; tick += random.between(10, longest_hold)) {
      world::Keys keys;
      if (random.percent(85)) keys.add(random.percent(50) ? Key::left : Key::right);
      keys.set(Key::jump, random.percent(40));
      keys.set(Key::turn, random.percent(turn_chance));
      record(route, tick, keys);
    }
    if (replay(room, route, try_length).phase == world::Phase::cleared) ++cleared;
  }
  return static_cast<double>(cleared) / tries;
}

}  // namespace qs::test
