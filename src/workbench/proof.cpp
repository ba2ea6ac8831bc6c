#include "quarterstitch/workbench/proof.hpp"

#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::workbench {

bool replays_from_start(const game::Session& cleared) {
  const world::Ticks time = cleared.current().clock;
  if (time > world::max_route_duration) return false;
  const world::State end = replay(cleared.room(), cleared.recording(), time);
  return end.phase == world::Phase::cleared && end.clock == time;
}

ProofTrial trial_of(const std::filesystem::path& proof, const world::Room& room, const std::stop_token& stop) {
  std::error_code unknown;
  if (!std::filesystem::exists(std::filesystem::symlink_status(proof, unknown))) return {};
  const std::optional<world::Route> route = formats::load_route(proof).value;
  if (!route) return {.exists = true, .is_faulty = true};

  world::State state = begin(room);
  while (state.phase != world::Phase::cleared) {
    if (stop.stop_requested() || state.clock == default_end(*route)) return {.exists = true};
    step(room, state, keys_at(*route, state.clock));
  }
  return {.exists = true, .clear = solver::Solution{.route = *route, .time = state.clock, .turns = state.turns}};
}

}  // namespace qs::workbench
