#include <algorithm>

#include "quarterstitch/review/rating.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::review {

namespace {

constexpr double one_place = 2.5 * physics::tile_size;  // px

bool are_within(world::Vec2 a, world::Vec2 b, double distance) { return dot(a - b, a - b) <= distance * distance; }

}  // namespace

std::optional<HardestMoment> hardest_moment(const world::Room& room, const std::vector<Attempt>& attempts) {
  std::vector<const Attempt*> most;
  for (const Attempt& middle : attempts) {
    if (middle.ending == Ending::cleared) continue;
    std::vector<const Attempt*> near;
    for (const Attempt& other : attempts) {
      if (other.ending == middle.ending && are_within(other.trouble.place, middle.trouble.place, one_place))
        near.push_back(&other);
    }
    if (near.size() > most.size()) most = std::move(near);
  }
  if (most.empty()) return std::nullopt;

  std::ranges::stable_sort(most, {}, [](const Attempt* attempt) { return attempt->trouble.time; });
  const Attempt& typical = *most[most.size() / 2];
  return HardestMoment{cell_at(typical.trouble.place), typical.trouble.time,
                       typical.ending == Ending::unravelled ? std::optional(harm_in(room, typical.end)) : std::nullopt,
                       static_cast<double>(most.size()) / static_cast<double>(attempts.size())};
}

std::vector<world::Vec2> path_of(const world::Room& room, const Attempt& attempt) {
  constexpr double spacing = 8;  // px
  std::vector<world::Vec2> path{begin(room).runner.position};
  replay(room, attempt.route, attempt.end.clock, [&](const world::State& state, world::Events) {
    if (!are_within(state.runner.position, path.back(), spacing)) path.push_back(state.runner.position);
  });
  path.push_back(attempt.end.runner.position);
  return path;
}

}  // namespace qs::review
