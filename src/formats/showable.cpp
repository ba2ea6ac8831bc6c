#include <algorithm>
#include <variant>
#include <vector>

#include "parts/parts.hpp"
#include "quarterstitch/physics/feels.hpp"
#include "room_draft.hpp"

namespace qs::formats {

world::Plan showable(world::Plan plan) {
  if (std::ranges::any_of(plan.feel.media, [](const physics::Movement& each) { return each.jumps.empty(); }))
    plan.feel = physics::parabola();
  const auto bring_in = [grid = plan.tiles.area()](world::Cell cell) { return nearest_in(grid, cell); };
  for (const auto make_format : part_formats) {
    const PartFormat format = make_format();
    for (int index = 0; index < format.rules.count(plan); ++index) {
      for (const Key& key : format.entry(plan, index).keys) {
        if (world::Cell* const* cell = std::get_if<world::Cell*>(&key.slot)) **cell = bring_in(**cell);
        if (auto* const* cells = std::get_if<std::vector<world::Cell>*>(&key.slot))
          std::ranges::transform(**cells, (*cells)->begin(), bring_in);
        if (world::Area* const* area = std::get_if<world::Area*>(&key.slot)) {
          // A corner may be any int, so one past the grid comes in before a size is added to it.
          (*area)->column = std::min((*area)->column, plan.tiles.columns());
          (*area)->row = std::min((*area)->row, plan.tiles.rows());
          **area = world::area_between(bring_in(corner_of(**area)), bring_in(far_corner_of(**area)));
        }
      }
    }
  }
  return plan;
}

}  // namespace qs::formats
