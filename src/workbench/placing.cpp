#include "quarterstitch/workbench/placing.hpp"

#include <algorithm>
#include <utility>

#include "quarterstitch/world/solids.hpp"

namespace qs::workbench {
namespace {

bool is_safe(const world::Room& room, const world::State& state) {
  const world::Box body = physics::body_box(state.runner.position);
  bool stuck = std::ranges::any_of(state.bodies, [&](const world::LooseBody& other) {
    return other.is_weight && !other.gone && overlaps(body, physics::body_box(other.position));
  });
  for_each_cell(body, [&](world::Cell cell) { stuck = stuck || is_solid(room, state, cell); });
  return !stuck && contains(room.bounds(), state.runner.position) && !is_hurt(room, state);
}

}  // namespace

game::Session carried_over(const game::Session& old, std::shared_ptr<const world::Room> edited) {
  game::Session session(std::move(edited), old.script());
  if (old.script() || old.current().phase != world::Phase::playing) return session;

  const world::Room& room = session.room();
  world::State state = session.current();
  state.held = old.current().held;  // So that a key that is down is not pressed anew.
  if (room.plan().gravity == old.room().plan().gravity) {
    state.runner = old.current().runner;
  } else {  // The author has changed the room's gravity, and wants to see that.
    state.runner = {};
    state.runner.position = old.current().runner.position;
    state.runner.gravity = room.plan().gravity;
  }
  if (!is_safe(room, state)) state.runner = session.current().runner;
  session.jump_to(state);
  if (!old.is_waiting()) session.start();
  return session;
}

std::optional<game::Session> with_runner_in(const game::Session& session, world::Cell cell) {
  game::Session placed = session.script() || session.is_cleared() ? game::Session(session.shared_room()) : session;
  world::State state = placed.current();
  state.phase = world::Phase::playing;
  state.unravelling_for = 0;
  state.runner.position = centre_of(cell);  // The seams go by the runner.
  state.runner = standing_in(cell, state.runner.gravity, world::Solids(placed.room(), state));
  if (!is_safe(placed.room(), state)) return std::nullopt;
  placed.jump_to(state);
  placed.start();
  return placed;
}

}  // namespace qs::workbench
