#include "runner/reactions.hpp"

#include <algorithm>
#include <cmath>

#include "quarterstitch/render/room_view.hpp"
#include "runner/motion.hpp"

namespace qs::render {

namespace {

constexpr physics::Ticks startle_time = physics::to_ticks(0.55);
constexpr physics::Ticks flinch_time = physics::to_ticks(0.25);  // Of that, in which it throws up its arms.
constexpr physics::Ticks dizzy_time = physics::to_ticks(2.2);
constexpr int dizzying_turns = 4;
constexpr double reel_seconds = 0.7;
constexpr int dizzy_stars = 3;
constexpr physics::Split star_orbit{.along = 17, .fall = 4.5};  // px
constexpr double star_height = 36;
constexpr physics::Split startle_place{.along = 4, .fall = -47};

}  // namespace

void Reactions::on_tick(const world::State& before, world::Events events) {
  startled_for_ = events.has(world::Event::popup) ? startle_time : std::max(0, startled_for_ - 1);
  dizzy_for_ = std::max(0, dizzy_for_ - 1);
  if (!events.has(world::Event::turn)) return;
  quick_turns_ = before.runner.since_turn < quick_turn ? quick_turns_ + 1 : 1;
  if (quick_turns_ >= dizzying_turns) dizzy_for_ = dizzy_time;
}

std::optional<Pose> Reactions::pose(Act usual) const {
  const bool is_at_rest = usual == Act::idling || usual == Act::blinking;
  if (startled_for_ > (is_at_rest ? 0 : startle_time - flinch_time)) return pose_of(Act::startled);
  if (dizzy_for_ > 0 && is_at_rest) return pose_of(Act::dizzy, physics::to_seconds(dizzy_for_) / reel_seconds);
  return std::nullopt;
}

void Reactions::draw(const Frame& frame, Vec2 at) const {
  const Vec2 floor = frame.state.runner.gravity;
  const SpriteOptions options{.degrees = standing_degrees(floor), .outline_width = 0.9, .shadow = Shadow::none};
  if (startled_for_ > 0)
    return frame.decorate(frame.sprites().art("cues/startled", options), at + physics::join(startle_place, floor));
  if (dizzy_for_ == 0) return;
  const double turned = frame.look().backdrop_motion ? frame.seconds / reel_seconds : 0.25;
  for (int star = 0; star < dizzy_stars; ++star) {
    const Vec2 way = heading(full_circle * (turned + 1.0 * star / dizzy_stars));
    frame.decorate(frame.sprites().art("cues/dizzy", options),
                   at + physics::join({star_orbit.along * way.x, star_orbit.fall * way.y - star_height}, floor),
                   {.opacity = share_of(physics::to_seconds(dizzy_for_), reel_seconds / 2)});
  }
}

}  // namespace qs::render
