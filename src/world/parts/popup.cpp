#include "quarterstitch/world/parts/popup.hpp"

#include "quarterstitch/world/parts/needles.hpp"
#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::world {

bool is_popup_standing(const Room& room, const State& state, int index) {
  return state.popups[index].is_over(physics::to_ticks(room.plan().popups[index].delay));
}

void advance_popups(const Room& room, State& state, Events& events) {
  const Box body = physics::body_box(state.runner.position);
  for (std::size_t i = 0; i < state.popups.size(); ++i) {
    const Popup& popup = room.plan().popups[i];
    const Ticks delay = physics::to_ticks(popup.delay);
    Fuse& fuse = state.popups[i];
    if (fuse.burn(delay)) events.add(Event::popup);
    if (fuse.is_lit() || !overlaps(body, box_of(popup.trigger))) continue;
    fuse.light();
    if (fuse.is_over(delay)) events.add(Event::popup);
  }
}

bool popup_hurts(const Room& room, const State& state, const Box& box) {
  bool hurts = false;
  for (int i = 0; i < std::ssize(state.popups); ++i) {
    const Popup& popup = room.plan().popups[i];
    const Box area = box_of(popup.area);
    if (!overlaps(box, area) || !is_popup_standing(room, state, i)) continue;
    for_each_cell(box, [&](Cell cell) {
      if (contains(area, centre_of(cell)) && overlaps(box, needles_box(cell, popup.points))) hurts = true;
    });
  }
  return hurts;
}

}  // namespace qs::world
