#include "quarterstitch/review/slips.hpp"

#include <algorithm>
#include <utility>

namespace qs::review {

namespace {

using world::Route;
using world::Ticks;

constexpr Ticks slip = physics::to_ticks(0.15);
constexpr Ticks after_a_slip = physics::to_ticks(1);
constexpr std::size_t most_slipped_changes = 60;

}  // namespace

std::vector<Slip> slips_from(const Route& route) {
  std::vector<Slip> slips;
  for (std::size_t index = 0; index < route.size(); index += 1 + route.size() / most_slipped_changes) {
    for (const Ticks off : {-slip, slip, after_a_slip}) {
      const auto [tick, keys] = route[index];
      Route slipped(route.begin(), route.begin() + static_cast<std::ptrdiff_t>(index));
      const bool comes_first = index + 1 == route.size() || tick + off < route[index + 1].tick;
      if (comes_first) record(slipped, std::max(0, tick + off), keys);
      for (std::size_t i = index + 1; i < route.size() && route[i].tick < tick + after_a_slip; ++i)
        record(slipped, route[i].tick, route[i].keys);
      slips.push_back({std::move(slipped), tick + after_a_slip});
    }
  }
  return slips;
}

}  // namespace qs::review
