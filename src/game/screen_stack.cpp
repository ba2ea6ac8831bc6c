#include "quarterstitch/game/screen_stack.hpp"

#include <algorithm>

#include "quarterstitch/render/panel.hpp"

namespace qs::game {

void ScreenStack::pop_to(std::size_t size) {
  while (screens_.size() > size) screens_.pop_back();
}

bool ScreenStack::apply(Transition transition, Time now) {
  if (!transition) return false;
  pop_to(screens_.size() - std::min(transition.pops, screens_.size() - 1));
  if (transition.pushed) {
    if (transition.pushed->run() != nullptr) {
      for (const ScreenPtr& screen : screens_) screen->release_pictures();
    }
    top().on_covered();
    screens_.push_back(std::move(transition.pushed));
  }
  apply(top().enter(now), now);
  if (!transition.carried.empty()) handle({.change = transition.carried, .at = now});
  return true;
}

void ScreenStack::draw(render::Graphics& graphics) const {
  const auto ground = std::find_if_not(screens_.rbegin(), screens_.rend() - 1,
                                       [](const ScreenPtr& screen) { return screen->is_overlay(); });
  (*ground)->draw();
  if (ground == screens_.rbegin()) return;
  render::draw_veil(graphics);
  top().draw();
}

Run* ScreenStack::run() const {
  const auto owner = std::find_if(screens_.rbegin(), screens_.rend(),
                                  [](const ScreenPtr& screen) { return screen->run() != nullptr; });
  return owner != screens_.rend() ? (*owner)->run() : nullptr;
}

}  // namespace qs::game
