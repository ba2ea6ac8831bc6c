#include "quarterstitch/input/rumble.hpp"

#include <array>
#include <utility>

namespace qs::input {

std::optional<Rumble> rumble_for(world::Events events) {
  using std::chrono::milliseconds;
  using world::Event;
  constexpr auto by_weight = std::to_array<std::pair<Event, Rumble>>({
      {Event::unravel, {0.75, 0.45, milliseconds{260}}},
      {Event::clear, {0.2, 0.6, milliseconds{300}}},
      {Event::popup, {0.15, 0.55, milliseconds{110}}},
      {Event::thud, {0.4, 0, milliseconds{90}}},
      {Event::turn, {0, 0.25, milliseconds{50}}},
  });
  for (const auto& [event, rumble] : by_weight) {
    if (events.has(event)) return rumble;
  }
  return std::nullopt;
}

}  // namespace qs::input
