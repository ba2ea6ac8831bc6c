#include "flaws.hpp"

#include <array>
#include <functional>

#include "flower.hpp"
#include "quarterstitch/generator/audit.hpp"
#include "quarterstitch/review/mindless.hpp"
#include "quarterstitch/world/check.hpp"

namespace qs::generator {

bool has_a_flaw(const Sketch& sketch, Idea idea, const review::Crew& crew) {
  const world::Room room(sketch.plan);
  const solver::Seeker seeker(room, crew.stop);
  const auto tests = std::to_array<std::function<bool()>>({
      [&] { return way_round(idea, seeker, cheating_states).has_value(); },
      [&] { return way_without_turning(seeker, cheating_states).has_value(); },
      [&] { return review::share_cleared_by_mashing(room) > 0; },
      [&] { return review::winning_rhythm(room).has_value(); },
      [&] { return may_strand(seeker, cheating_states); },
      [&] { return !check(sketch.plan).empty(); },
      [&] { return !has_slack(sketch); },
      [&] {
        return unused_chamber(room, std::array{sketch.proof, sketch.thimble_proof}).has_value();
      },
  });
  const auto failed = crew.map("cheating", tests.size(), [&](std::size_t index) { return tests[index]() ? 1 : 0; });
  return std::ranges::count(failed, 1) > 0;
}

}  // namespace qs::generator
