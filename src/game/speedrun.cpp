#include "quarterstitch/game/speedrun.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "quarterstitch/render/wording.hpp"

namespace qs::game {

std::optional<physics::Ticks> SpeedrunClock::gap_at(std::size_t split) const {
  if (!best_ || split >= best_->splits.size() || split >= run_.splits.size()) return std::nullopt;
  return run_.splits[split] - best_->splits[split];
}

std::optional<physics::Ticks> SpeedrunClock::gap() const {
  const std::size_t done = run_.splits.size();
  const std::optional<physics::Ticks> last = done > 0 ? gap_at(done - 1) : std::nullopt;
  if (!best_ || done >= best_->splits.size()) return last;
  const physics::Ticks so_far = time_ - best_->splits[done];
  return so_far > last.value_or(0) ? so_far : last;
}

std::string gap_text(physics::Ticks gap) {
  const physics::Ticks size = std::abs(gap);
  const char sign = gap < 0 ? '-' : '+';
  if (size >= physics::to_ticks(60)) return sign + render::clock_text(size);
  const int hundredths = size * 100 / physics::ticks_per_second;
  return fmt::format("{}{}.{:02}", sign, hundredths / 100, hundredths % 100);
}

}  // namespace qs::game
