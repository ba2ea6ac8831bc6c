#include "quarterstitch/generator/audit.hpp"

#include <algorithm>

#include "ground.hpp"
#include "quarterstitch/world/parts/seam.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::generator {

namespace {

using world::ZoneType;

bool is_in_a_seam(const world::Room& room, const world::State& state) {
  bool is_in = false;
  for_each_cell(physics::body_box(state.runner.position),
                [&](Cell cell) { is_in = is_in || world::is_seam(room.tile(cell)); });
  return is_in;
}

bool is_among_still_moths(const world::Room& room, const world::State& state) {
  return state.moths.is_still() && std::ranges::any_of(room.plan().moths, [&](const world::Moth& moth) {
           return overlaps(box_of(world::area_between(moth.from, moth.to)), physics::body_box(state.runner.position));
         });
}

bool is_in(world::Flags<ZoneType> types, const world::Room& room, const world::State& state) {
  return std::ranges::any_of(room.plan().zones, [&](const world::Zone& zone) {
    return types.has(zone.type) && contains(box_of(zone.area), state.runner.position);
  });
}

std::optional<world::Route> route_for(const solver::Seeker& seeker, const solver::Quest& quest) {
  const std::optional<solver::Way> way = seeker.seek(quest);
  if (!way) return std::nullopt;
  return lasting_until(way->route, way->end.clock);
}

}  // namespace

bool meets(Idea idea, const world::Room& room, const world::State& state) {
  switch (idea) {
    case Idea::seams: return is_in_a_seam(room, state);
    case Idea::patches: return std::ranges::any_of(state.patches, &world::Fuse::is_lit);
    case Idea::moths: return is_among_still_moths(room, state);
    case Idea::weight: return state.haul.pads > 0;
    case Idea::spools: return state.haul.spools > 0;
    case Idea::chase: return state.zipper.stops_reached > 0;
    case Idea::water: return is_in({ZoneType::water}, room, state);
    case Idea::wind: return is_in({ZoneType::wind, ZoneType::draft}, room, state);
    case Idea::night: return is_in({ZoneType::night}, room, state);
    case Idea::frost: return is_in({ZoneType::frost}, room, state);
    case Idea::knot: return is_in({ZoneType::knot}, room, state);
  }
  return false;
}

std::optional<world::Route> way_round(Idea idea, const solver::Seeker& seeker, std::uint64_t max_states) {
  const world::Room& room = seeker.room();
  const auto shuns = [&](const world::State& state) { return meets(idea, room, state); };
  return route_for(seeker, {.from = begin(room), .max_states = max_states, .shuns = shuns});
}

std::optional<world::Route> way_without_turning(const solver::Seeker& seeker, std::uint64_t max_states) {
  return route_for(seeker, {.from = begin(seeker.room()), .max_states = max_states, .max_turns = 0});
}

std::optional<Cell> unused_chamber(const world::Room& room, std::span<const world::Route> routes) {
  std::vector<Cell> visited;
  for (const world::Route& route : routes) std::ranges::copy(cells_visited(room, route), std::back_inserter(visited));
  const Tiles& tiles = room.plan().tiles;
  const Steps steps = steps_from(tiles, visited);
  for (const Cell middle : cells_of(tiles.area())) {
    const auto is_unused = [&](Cell cell) { return !is_cloth(tiles, cell) && steps[cell] >= out_of_the_way; };
    if (std::ranges::all_of(cells_of(grown(world::area_of(middle), 1)), is_unused)) return middle;
  }
  return std::nullopt;
}

}  // namespace qs::generator
