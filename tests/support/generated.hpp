#pragma once

#include <array>
#include <string>
#include <vector>

#include "quarterstitch/generator/audit.hpp"
#include "quarterstitch/generator/generate.hpp"
#include "quarterstitch/review/review.hpp"
#include "quarterstitch/solver/slack.hpp"
#include "quarterstitch/world/check.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::test {

/// Each bar that a generated room misses, by its own review and by searches that go further than the generator's.
inline std::vector<std::string> faults_of(const generator::MadeRoom& made, const review::Review& review) {
  constexpr std::uint64_t states = 3 * generator::cheating_states;
  const world::Room room(made.plan);
  const solver::Seeker seeker(room);
  const world::State end = replay(room, made.proof);
  const world::State thimble_end = replay(room, made.thimble_proof);
  std::vector<std::string> faults;
  const auto note = [&](bool is_so, const char* fault) {
    if (is_so) faults.emplace_back(fault);
  };
  note(end.phase != world::Phase::cleared || end.unravels > 0, "its proof fails");
  note(thimble_end.phase != world::Phase::cleared || !thimble_end.has_thimble(), "its thimble's proof fails");
  note(!is_within_par(made.plan, end.clock), "its proof misses par");
  note(std::min(solver::slack(room, made.proof), solver::thimble_slack(room, made.thimble_proof)) < 0.5,
       "a tight proof");
  note(!check(made.plan).empty(), "a warning");
  note(!review.parts.idle.empty(), "an idle part");
  note(review.parts.unjudged > 0, "a part that was not judged");
  note(generator::unused_chamber(room, std::array{made.proof, made.thimble_proof}).has_value(), "an unused chamber");
  note(!review.flowers.strands.empty(), "a flower that strands");
  note(way_round(made.idea, seeker, states).has_value(), "a way round its idea");
  note(generator::way_without_turning(seeker, states).has_value(), "a way without a turn");
  note(review.mashing > 0 || review.rhythm, "it gives in to mashing");
  return faults;
}

}  // namespace qs::test
