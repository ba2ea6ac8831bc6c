#include "quarterstitch/review/mindless.hpp"

#include "quarterstitch/world/random.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::review {

namespace {

using world::Key;

constexpr world::Ticks try_length = physics::to_ticks(30);

bool clears_in_a_try(const world::Room& room, const world::Route& route) {
  return replay(room, route, try_length).phase == world::Phase::cleared;
}

world::Route route_of(const Rhythm& rhythm) {
  world::Route route;
  for (world::Ticks tick = 0; tick < try_length; tick += 10) {
    world::Keys keys{rhythm.direction};
    keys.set(Key::jump, rhythm.jump_period > 0 && tick % rhythm.jump_period < rhythm.jump_period / 2);
    keys.set(Key::turn, rhythm.turn_period > 0 && tick % rhythm.turn_period == 0);
    record(route, tick, keys);
  }
  return route;
}

world::Route mashing(int seed) {
  world::Random random(seed);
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
  return route;
}

}  // namespace

std::optional<Rhythm> winning_rhythm(const world::Room& room) {
  for (const Key direction : {Key::left, Key::right, Key::up, Key::down}) {
    for (const int jump : {0, 20, 40, 60, 80, 100, 120, 160, 200, 300}) {
      for (const int turn : {0, 50, 60, 80, 100, 120, 140, 160, 200, 240, 300, 400, 600}) {
        if (const Rhythm rhythm{direction, jump, turn}; clears_in_a_try(room, route_of(rhythm))) return rhythm;
      }
    }
  }
  return std::nullopt;
}

double share_cleared_by_mashing(const world::Room& room) {
  int cleared = 0;
  for (int seed = 0; seed < mashing_tries; ++seed) cleared += clears_in_a_try(room, mashing(seed)) ? 1 : 0;
  return static_cast<double>(cleared) / mashing_tries;
}

}  // namespace qs::review
