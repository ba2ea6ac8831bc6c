#include "effects/specks.hpp"

#include <cmath>

#include "quarterstitch/render/paint.hpp"

namespace qs::render {
namespace {

constexpr double slowest = 0.45;  // These three are shares of the burst's own.
constexpr double briefest = 0.7;
constexpr double smallest = 0.7;
constexpr double waning_share = 0.45;  // Of its life, at the end, in which a speck shrinks away.
constexpr std::uint32_t speck_outline = 0x8a7a78;

}  // namespace

void Specks::scatter(const Burst& burst, Vec2 from, Vec2 towards, Vec2 gravity, double now) {
  Dice dice(from + Vec2{now, 0});
  const double first_angle = std::atan2(towards.y, towards.x) - burst.fan / 2;
  for (int index = 0; index < burst.count; ++index) {
    const double angle = first_angle + burst.fan * (index + dice.between(0, 1)) / burst.count;
    specks_.push_back({.burst = &burst,
                       .from = from,
                       .velocity = heading(angle) * (burst.speed * dice.between(slowest, 1)),
                       .gravity = gravity,
                       .born = now,
                       .life = burst.life * dice.between(briefest, 1),
                       .size = burst.size * dice.between(smallest, 1),
                       .degrees = burst.spin > 0 ? dice.between(0, 360) : 0,
                       .spin = dice.between(-burst.spin, burst.spin),
                       .colour = burst.colours[index % burst.colours.size()]});
  }
  if (specks_.size() > most) specks_.erase(specks_.begin(), specks_.end() - most);
}

void Specks::forget_spent(double now) {
  std::erase_if(specks_, [&](const Speck& speck) { return now - speck.born >= speck.life; });
}

void Specks::draw(const Frame& frame) const {
  const Box view = frame.view(physics::tile_size);
  for (const Speck& speck : specks_) {
    const Burst& burst = *speck.burst;
    const double age = frame.seconds - speck.born;
    const double coasted = (1 - std::exp(-burst.drag * age)) / burst.drag;
    const Vec2 at = speck.from + speck.velocity * coasted + speck.gravity * (burst.sink * (age - coasted));
    const double left = std::min(1.0, (1 - age / speck.life) / waning_share);
    if (left <= 0 || !contains(view, at)) continue;
    const SpriteOptions options{
        .size = burst.size, .outline = speck_outline, .outline_width = 0.5, .shadow = Shadow::none};
    frame.decorate(frame.sprites().art(burst.art, options), at,
                   {.opacity = 2 * left,
                    .degrees = speck.degrees + speck.spin * age,
                    .size = speck.size / burst.size * std::sqrt(left),
                    .tint = speck.colour});
  }
}

}  // namespace qs::render
