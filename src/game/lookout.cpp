#include "quarterstitch/game/lookout.hpp"

#include <algorithm>
#include <new>
#include <utility>

namespace qs::game {

namespace {

constexpr physics::Ticks least_between_looks = physics::to_ticks(2);
constexpr physics::Ticks most_between_looks = physics::to_ticks(20);
constexpr std::uint64_t states_a_tick = 40;  // Holds the searches to about a twentieth of a core.

}  // namespace

jobs::Job<review::Advice> ask(Adviser adviser, const Session& session, jobs::Workers& workers) {
  return jobs::Job<review::Advice>::start(workers, [adviser = std::move(adviser), room = session.rules().room,
                                                    state = session.current()](const std::stop_token& stop) {
    try {
      return adviser(solver::Seeker(*room, stop), state);
    } catch (const std::bad_alloc&) {  // The game has no need to end with the search.
      return review::Advice{};
    }
  });
}

bool Lookout::still_applies(const Session& session) const {
  const bool has_come_back = session.current().unravels != asked_.unravels && remedy_ != review::Remedy::restart;
  return session.rules() == rules_ && session.cuts() == cuts_ && session.current().clock >= asked_.clock &&
         !has_come_back && session.current().bank == asked_.bank && session.is_players() && !session.is_cleared();
}

void Lookout::rest() {
  search_ = {};
  asked_.runner = {};  // So that it asks again, even of a runner that has not moved.
}

void Lookout::follow(const Session& session) {
  const world::State& state = session.current();
  if (!still_applies(session)) {
    remedy_.reset();
    rules_ = session.rules();
    cuts_ = session.cuts();
    asked_ = state;
    rest();
    next_look_ = state.clock + least_between_looks;
  }
  if (search_) {
    if (!search_.is_done()) return;
    const review::Advice advice = std::exchange(search_, {}).get();
    remedy_ = advice.remedy;
    const auto paid_for = static_cast<physics::Ticks>(advice.states / states_a_tick);
    next_look_ = state.clock + std::clamp(paid_for, least_between_looks, most_between_looks);
  }
  const bool has_moved = state.runner.position != asked_.runner.position || state.patches != asked_.patches ||
                         state.bodies != asked_.bodies;
  // The solver cannot see the ways that are open to a runner who is never hurt.
  if (remedy_ || state.clock < next_look_ || !state.runner.grounded || !has_moved || rules_.unhurt) return;
  asked_ = state;
  search_ = ask(review::look_for_dead_end, session, workers_);
}

}  // namespace qs::game
