#include "quarterstitch/storage/carry_over.hpp"

#include <algorithm>
#include <vector>

#include "quarterstitch/world/fingerprint.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::storage {

namespace {

std::vector<std::string_view> rooms_in_key(std::string_view key) {
  constexpr std::string_view comma = ", ";
  std::vector<std::string_view> rooms;
  for (std::size_t end = key.find(comma); end != std::string_view::npos; end = key.find(comma)) {
    rooms.push_back(key.substr(0, end));
    key.remove_prefix(end + comma.size());
  }
  rooms.push_back(key);
  return rooms;
}

}  // namespace

std::optional<BestRun> run_that_still_holds(const RoomRecord& record, const world::Plan& plan) {
  if (!record.best || record.best->ghost.empty()) return std::nullopt;
  BestRun run = *record.best;
  const world::State end = replay(world::Room(plan), run.ghost, std::min(run.time, world::max_route_duration));
  if (end.phase != world::Phase::cleared || end.clock != run.time) return std::nullopt;
  run.fingerprint = world::fingerprint(plan);
  return run;
}

std::optional<Speedrun> speedrun_in_another_order(const Progress& progress, std::string_view key) {
  const std::vector<std::string_view> wanted = rooms_in_key(key);
  std::optional<Speedrun> best;
  for (const auto& [other_key, run] : progress.speedruns) {
    if (other_key.size() != key.size() || (best && best->time() <= run.time())) continue;
    const std::vector<std::string_view> taken = rooms_in_key(other_key);
    if (run.splits.size() != taken.size() || !std::ranges::is_permutation(taken, wanted)) continue;
    best.emplace();
    for (const std::string_view room : wanted) {
      const auto place = std::ranges::find(taken, room) - taken.begin();
      best->splits.push_back(best->time() + run.splits[place] - (place > 0 ? run.splits[place - 1] : 0));
    }
  }
  return best;
}

}  // namespace qs::storage
