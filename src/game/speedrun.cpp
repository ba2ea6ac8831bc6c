#include "quarterstitch/game/speedrun.hpp"

#include <fmt/core.h>

#include "screens/story.hpp"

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

std::string Course::title(const formats::Campaign& campaign) const {
  if (chapter) return chapter_name(pack ? *pack : campaign, *chapter);
  if (pack) return pack->title;
  return chapter_count ? fmt::format("The first {} chapters", *chapter_count) : "The whole game";
}

formats::Campaign Course::within(const formats::Campaign& campaign) const {
  formats::Campaign part = pack ? *pack : campaign;
  if (chapter) return {{part.chapters.at(*chapter)}};
  if (chapter_count) part.chapters.resize(*chapter_count);
  return part;
}

}  // namespace qs::game
