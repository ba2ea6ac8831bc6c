#pragma once

#include <vector>

#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::test {

inline world::Route proof_of(const std::filesystem::path& room, formats::ProofOf what = formats::ProofOf::clear) {
  return formats::load_route(formats::proof_path(room, what)).value.value();
}

/// The states of a route in which the runner is on the ground, at least `spacing` apart.
inline std::vector<world::State> footholds_of(const world::Room& room, const world::Route& route,
                                              world::Ticks spacing) {
  std::vector<world::State> states;
  replay(room, route, default_end(route), [&](const world::State& state, world::Events) {
    const bool is_due = state.clock >= (states.empty() ? 0 : states.back().clock) + spacing;
    if (is_due && state.runner.grounded && state.phase == world::Phase::playing) states.push_back(state);
  });
  return states;
}

}  // namespace qs::test
