#include "quarterstitch/world/fingerprint.hpp"

#include "digest.hpp"

// Saved ghosts depend on this digest: a change to it retires them all. Each struct is unpacked whole, so that a new
// field does not compile until someone has decided whether it affects play. One that does must add nothing while it
// has its default, so that rooms which do not use it keep their fingerprints.
namespace qs::world {
namespace {

void add(Digest& digest, Cell cell) { digest.add(cell); }

void add(Digest& digest, const physics::Jump& jump) {
  const auto& [from_speed, speed, rise_gravity, fall_gravity] = jump;
  digest.add(from_speed, speed, rise_gravity, fall_gravity);
}

void add(Digest& digest, const Moth& moth) {
  const auto& [from, to, period, phase] = moth;
  digest.add(from, to, period, phase);
}

void add(Digest& digest, const Popup& popup) {
  const auto& [area, points, trigger, delay] = popup;
  digest.add(area, points, trigger, delay);
}

void add(Digest& digest, const Zone& zone) {
  const auto& [type, area, push, gust, period] = zone;
  digest.add(type, area, push, gust, period);
}

template <class Item>
void add(Digest& digest, const std::vector<Item>& items) {
  digest.add(items.size());
  for (const Item& item : items) add(digest, item);
}

void add(Digest& digest, const physics::Movement& movement) {
  const auto& [run_speed, ground_acceleration, air_acceleration, gravity, max_fall, fall_overshoot, drag, jumps,
               release_cut, coyote, buffer, keeps_landing_speed, swims] = movement;
  digest.add(run_speed, ground_acceleration, air_acceleration, gravity, max_fall, fall_overshoot, drag);
  digest.add(release_cut, coyote, buffer, keeps_landing_speed, swims);
  add(digest, jumps);
}

/// A new kind of part goes last. Past the first four kinds, a list counts only if it has something in it.
template <class... Lists>
void add_parts(Digest& digest, const Lists&... lists) {
  constexpr int kinds_always_counted = 4;
  int kind = 0;
  const auto add_kind = [&](const auto& list) {
    const bool is_later = ++kind > kinds_always_counted;
    if (is_later && list.empty()) return;
    if (is_later) digest.add(kind);
    add(digest, list);
  };
  (add_kind(lists), ...);
}

}  // namespace

std::uint64_t fingerprint(const Plan& plan) {
  const auto& [name, author, idea, theme, par, gravity, feel, turns, air_turns, fray_delay, tiles, signs, moths, popups,
               zones, track] = plan;
  const auto& [stops, radius] = track;
  Digest digest;
  digest.add(gravity, turns.value_or(-1), air_turns.value_or(-1), fray_delay, radius, tiles.columns(), tiles.rows());
  tiles.for_each([&digest](Cell /*cell*/, Tile tile) { digest.add(kind_of(tile).symbol); });
  for (const physics::Movement& movement : feel.media) add(digest, movement);
  add_parts(digest, moths, popups, zones, stops);
  return digest.value();
}

}  // namespace qs::world
