#pragma once

#include "quarterstitch/formats/json.hpp"
#include "quarterstitch/solver/slack.hpp"
#include "quarterstitch/world/step.hpp"

// How a run ended, for people and for scripts.
namespace qs::cli {

inline bool is_cleared(const world::State& state) { return state.phase == world::Phase::cleared; }
inline bool keeps_thimble(const world::State& state) { return is_cleared(state) && state.has_thimble(); }

/// "cleared in 6.215 s: 3 of 3 buttons, 2 turns, 0 unravels"
std::string outcome_text(const world::Room& room, const world::State& state);

/// Whether a person could play a route.
struct Steadiness {
  double slack = 0;
  bool is_unhurried = false;

  bool is_careful() const { return is_unhurried && slack >= solver::careful_slack; }
};

/// "85%", or "98.5%", so that the shares of 200 attempts add up.
std::string percent_text(double share);

/// "a careful route", or why it is not.
std::string steadiness_text(const Steadiness& steadiness);

void add_steadiness(formats::Json& object, const Steadiness& steadiness);

formats::Json cell_json(world::Cell cell);
formats::Json outcome_json(const world::Room& room, const world::State& state);
formats::Json diagnostics_json(const Diagnostics& diagnostics);

}  // namespace qs::cli
