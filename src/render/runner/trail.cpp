#include "runner/trail.hpp"

#include "quarterstitch/render/paint.hpp"
#include "runner/motion.hpp"
#include "sprites/strand.hpp"
#include "sprites/trail_style.hpp"

namespace qs::render {
namespace {

constexpr double longest_step = 40;    // px in a tick: any more, and the runner was put there.
constexpr double ripple_length = 130;  // px
constexpr double ripple_drift = 0.05;  // Of the runner's speed.
constexpr double drift_kept = 0.988;   // From one tick to the next.
constexpr double slackening = 0.4;     // How far a point goes toward its neighbours in a tick: rounds off corners.
constexpr double tapered_share = 0.4;

constexpr double glint_spacing = 46;  // px
constexpr double glint_aside = 13;    // px
constexpr double glint_size = 0.6;
constexpr physics::Ticks glint_life = physics::to_ticks(0.45);

}  // namespace

void Trail::on_tick(Vec2 from) {
  if (!points_.empty() && length(from - points_.front().at) > longest_step) points_.clear();
  const Vec2 step = points_.empty() ? Vec2{} : from - points_.front().at;
  const int glints_before = floor_to_int(travelled_ / glint_spacing);
  travelled_ += length(step);
  Point point{from, physics::tangent(step) * (ripple_drift * std::sin(full_circle * travelled_ / ripple_length))};
  if (floor_to_int(travelled_ / glint_spacing) > glints_before)
    point.glint = glints_before % 2 == 0 ? glint_aside : -glint_aside;
  points_.push_front(point);
  if (std::ssize(points_) > physics::to_ticks(longest_trail_seconds)) points_.pop_back();

  for (std::size_t index = 1; index + 1 < points_.size(); ++index) {
    Point& each = points_[index];
    each.at = lerp(each.at, lerp(points_[index - 1].at, points_[index + 1].at, 0.5), slackening) + each.drift;
    each.drift = each.drift * drift_kept;
  }
}

void Trail::draw(const Frame& frame, Vec2 from, double opacity) const {
  const TrailStyle& style = frame.sprites().trail(frame.look().trail.empty() ? "marigold" : frame.look().trail);
  if (points_.empty() || opacity <= 0 || length(from - points_.front().at) > longest_step) return;
  const int count = std::min(static_cast<int>(points_.size()), physics::to_ticks(style.seconds));
  Path path{from};
  for (int age = 1; age < count; ++age) path.push_back(points_[age].at);
  draw_strand(frame, path, {style.colours, style.band, style.width, opacity, tapered_share});

  if (!style.glints || !frame.look().flashes) return;
  const Sprite& glint =
      frame.sprites().art("parts/sparkle", {.size = glint_size, .outline_width = 0, .shadow = Shadow::none});
  for (int age = 1; age < std::min(count, glint_life); ++age) {
    const Vec2 way = path[age - 1] - path[age];
    if (points_[age].glint == 0 || way == Vec2{}) continue;
    const double share = 1.0 * age / glint_life;
    const Vec2 aside = physics::tangent(way) * (points_[age].glint * ease_out(share) / length(way));
    frame.decorate(glint, path[age] + aside, {.opacity = opacity * arc(share)});
  }
}

}  // namespace qs::render
