#include "quarterstitch/world/fingerprint.hpp"

#include "digest.hpp"

// Saved ghosts depend on this digest: a change to it retires them all. Each struct is unpacked whole, so that a new
// field does not compile until someone has decided whether it affects play. One that does must add nothing while it
// has its default, so that rooms which do not use it keep their fingerprints.
namespace qs::world {
namespace {

/// Counts the fields of a plan, which cannot be unpacked since it has a base.
template <class Whole>
constexpr bool has_just_the_fields_below = requires {
  Whole{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}};
}
&&!requires { Whole{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}}; };

void add_movement(Digest& digest, const physics::Movement& movement) {
  const auto& [run_speed, ground_acceleration, air_acceleration, gravity, max_fall, fall_overshoot, drag, jumps,
               release_cut, coyote, buffer, keeps_landing_speed, swims] = movement;
  digest.add(run_speed, ground_acceleration, air_acceleration, gravity, max_fall, fall_overshoot, drag);
  digest.add(release_cut, coyote, buffer, keeps_landing_speed, swims);
  digest.add(jumps.size());
  for (const auto& [from_speed, speed, rise_gravity, fall_gravity] : jumps)
    digest.add(from_speed, speed, rise_gravity, fall_gravity);
}

}  // namespace

std::uint64_t fingerprint(const Plan& plan) {
  static_assert(has_just_the_fields_below<Plan>, "besides the name, author, idea, theme and par, which are left out");
  Digest digest;
  digest.add(plan.gravity, plan.turns.value_or(-1), plan.air_turns.value_or(-1), plan.fray_delay, plan.track.radius);
  digest.add(plan.tiles.columns(), plan.tiles.rows());
  plan.tiles.for_each([&digest](Cell /*cell*/, Tile tile) { digest.add(kind_of(in_play(tile)).symbol); });
  for (const physics::Movement& movement : plan.feel.media) add_movement(digest, movement);

  for (const auto rules : first_fingerprinted) rules().fingerprint(plan, digest);
  for (std::size_t later = first_later_part; later < all_parts.size(); ++later) {
    const Part& part = all_parts[later]();
    if (part.count(plan) == 0) continue;
    digest.add(later);
    part.fingerprint(plan, digest);
  }
  return digest.value();
}

}  // namespace qs::world
