#include "parts/parts.hpp"

namespace qs::formats {

namespace {

PartEntry popup_entry(world::Plan& plan, int index) {
  world::Popup& popup = plan.popups[index];
  return {"popup",
          "Needles that lie flat until the runner touches their trigger.",
          {{"area", "The needles: [column, row, width, height].", &popup.area, Need::required},
           {"points", "Which way they point.", Direction{&popup.points}},
           {"trigger", "Touching this [column, row, width, height] sets them off.", &popup.trigger, Need::required},
           {"delay", "Seconds from the touch until they stand.", &popup.delay, Need::optional, delay_range}}};
}

}  // namespace

PartFormat popup_format() {
  return {
      world::popup_rules(), {"popup"}, [](world::Plan& plan, std::size_t) { plan.popups.emplace_back(); }, popup_entry};
}

}  // namespace qs::formats
