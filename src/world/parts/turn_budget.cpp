#include "quarterstitch/world/parts/turn_budget.hpp"

#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::world {

std::optional<Event> turn_refusal(const Room& room, const State& state) {
  const Plan& plan = room.plan();
  if (weather_at(plan.zones, state.runner.position, state.age).knotted) return Event::turn_knotted;
  if (plan.turns && state.turns_left == 0) return Event::turn_no_thread;
  if (plan.air_turns && state.air_turns_left == 0 && !state.runner.grounded) return Event::turn_no_air;
  if (!is_ready_to_turn(state.runner)) return Event::turn_too_soon;
  return std::nullopt;
}

void spend_turn(const Room& room, State& state) {
  ++state.turns;
  if (room.plan().turns) --state.turns_left;
  if (room.plan().air_turns && !state.runner.grounded) --state.air_turns_left;
}

}  // namespace qs::world
