#include "runner/turn_cue.hpp"

#include <array>

#include "quarterstitch/render/paint.hpp"
#include "quarterstitch/world/parts/turn_budget.hpp"
#include "runner/motion.hpp"
#include "sprites/patches.hpp"

namespace qs::render {
namespace {

using world::Event;

struct Reason {
  Event event;
  std::string_view picture;
  std::string_view words;
};

constexpr std::array reasons{Reason{Event::turn_too_soon, "cues/too_soon", "Too soon"},
                             Reason{Event::turn_knotted, "cues/knotted", "Knotted"},
                             Reason{Event::turn_no_thread, "cues/no_thread", "No thread left"},
                             Reason{Event::turn_no_air, "cues/land_first", "Land first"}};

// px
constexpr physics::Split arrow_place{.along = -33, .fall = -10};  // The next turn pulls against the tangent.
constexpr double arrow_shake = 4;
constexpr double label_clearance = 48;  // From the runner's centre: past the beads of `air_turns`.
constexpr double label_height = 30;
constexpr double label_padding = 10;
constexpr double label_rise = 8;
constexpr double picture_width = 23;

constexpr std::uint32_t arrow_outline = 0x7a3410;
constexpr double dimmed_opacity = 0.65;
constexpr double reason_seconds = 1;
constexpr double appear_seconds = 0.1;
constexpr double vanish_seconds = 0.2;
constexpr physics::Ticks label_making_interval = physics::to_ticks(0.06);
constexpr TextStyle reason_style{.size = 14};

struct Label {
  Vec2 size;
  const Sprite& backing;
  const Sprite& picture;
  const Sprite& words;
};

Label label_of(SpriteCache& sprites, const Reason& reason) {
  const Sprite& words = sprites.text(reason.words, reason_style);
  const Vec2 size{sprites.size_of(words).x + picture_width + 2 * label_padding, label_height};
  return {size, patch(sprites, Backing::label, size),
          sprites.art(reason.picture, {.outline_width = 0.6, .shadow = Shadow::none}), words};
}

}  // namespace

void TurnCue::on_tick(world::Events events) {
  if (events.has(Event::turn) || (refusal_ && ++since_refusal_ >= physics::to_ticks(reason_seconds))) refusal_.reset();
  for (std::size_t index = 0; index < reasons.size(); ++index) {
    if (!events.has(reasons[index].event)) continue;
    refusal_ = index;
    since_refusal_ = 0;
  }
}

std::string_view TurnCue::reason() const { return refusal_ ? reasons.at(*refusal_).words : std::string_view{}; }

void TurnCue::draw(Frame& frame, Vec2 at, double degrees) const {
  if (frame.look().turn_cue && frame.shows_turn_cue) draw_arrow(frame, at, degrees);
  draw_reason(frame, at);
  // The labels are made one by one as the room begins, so that a refusal does not stop a frame.
  const auto due = static_cast<std::size_t>(frame.state.clock / label_making_interval);
  if (is_in_motion(frame) && due < reasons.size()) label_of(frame.sprites(), reasons.at(due));
}

void TurnCue::draw_arrow(const Frame& frame, Vec2 at, double degrees) const {
  const bool refused = turn_refusal(frame.room, frame.state).has_value();
  const SpriteOptions options{.degrees = standing_degrees(frame.state.runner.gravity),
                              .outline = arrow_outline,
                              .outline_width = 0.8,
                              .shadow = Shadow::flat};
  physics::Split place = arrow_place;
  if (refusal_) place.along -= arrow_shake * wobble(frame.seconds_on(since_refusal_));
  const Vec2 floor = heading(full_circle * (degrees + 90) / 360);
  frame.decorate(frame.sprites().art(refused ? "cues/pull_refused" : "cues/pull", options),
                 at + physics::join(place, floor),
                 {.opacity = refused ? dimmed_opacity : 1, .degrees = degrees - options.degrees});
}

void TurnCue::draw_reason(Frame& frame, Vec2 at) const {
  if (!refusal_) return;
  const Label label = label_of(frame.sprites(), reasons.at(*refusal_));
  const double seconds = frame.seconds_on(since_refusal_);
  const double appeared = ease_out(share_of(seconds, appear_seconds));
  const Placing placing{.opacity = std::min(appeared, share_of(reason_seconds - seconds, vanish_seconds))};

  // Over the runner's head, but always upright and in view.
  const Vec2 gravity = frame.state.runner.gravity;
  const Vec2 half = label.size * 0.5;
  const Box view = frame.view(0);
  Vec2 centre = at - gravity * (label_clearance + std::abs(dot(half, gravity)) - label_rise * (1 - appeared));
  centre.x = std::max(view.min.x + half.x, std::min(centre.x, view.max.x - half.x));
  centre.y = std::max(view.min.y + half.y, std::min(centre.y, view.max.y - half.y));
  frame.show(label.backing, centre, placing);
  frame.decorate(label.picture, centre + Vec2{label_padding - half.x + picture_width / 2 - 2, 0}, placing);
  frame.decorate(label.words, centre + Vec2{picture_width / 2, 0}, placing);
}

}  // namespace qs::render
