#include "runner/unravelling.hpp"

#include <array>

#include "quarterstitch/render/paint.hpp"
#include "runner/motion.hpp"
#include "sprites/strand.hpp"

namespace qs::render {
namespace {

constexpr std::array<std::uint32_t, 4> thread_colours{0xff8c2c, 0x22c3d8, 0xfff0d8, 0x6a70ee};
constexpr double thread_width = 3;  // px
constexpr int thread_points = 18;

constexpr int burst_threads = 12;
constexpr double swell_share = 0.12;  // Of an unravel, before the doll gives way,
constexpr double shrink_share = 0.2;  // and then until it is gone.
constexpr double swell = 0.22;
constexpr double burst_reach = 88;  // px
constexpr double burst_droop = 20;
constexpr double thread_length = 40;
constexpr double curl_radius = 5.5;
constexpr double fade_share = 0.3;

constexpr int winding_threads = 4;
constexpr double winding_reach = 66;  // px
constexpr double winding_turns = 1.25;
constexpr double winding_length = 0.42;  // Of the spiral.

constexpr double doll_bottom = 18;  // px from its centre
constexpr double doll_top = 33;
constexpr double doll_half_width = 30;
constexpr double row_half_width = 15;
constexpr double unknitted_opacity = 0.3;

/// Draws one of the doll's threads through `point(share)`, for shares from 0 to 1, in the floor's terms about `at`.
template <class Point>
void draw_thread(const Frame& frame, Vec2 at, Vec2 gravity, int index, double opacity, Point&& point) {
  Path path;
  for (int step = 0; step <= thread_points; ++step) {
    const Vec2 local = point(1.0 * step / thread_points);
    path.push_back(at + physics::join({local.x, local.y}, gravity));
  }
  const auto colour = std::span(thread_colours).subspan(static_cast<std::size_t>(index) % thread_colours.size(), 1);
  draw_strand(frame, path, {.colours = colour, .width = thread_width, .opacity = opacity});
}

/// Limits drawing to a box of the room while it lives.
class Clip {
 public:
  Clip(const Frame& frame, const Box& box) : renderer_(frame.graphics.renderer()) {
    SDL_RenderGetClipRect(renderer_, &outer_);
    const SDL_Point min = frame.pixel(box.min);
    const SDL_Point max = frame.pixel(box.max);
    const SDL_Rect rect{min.x, min.y, std::max(1, max.x - min.x), std::max(1, max.y - min.y)};
    SDL_RenderSetClipRect(renderer_, &rect);
  }
  ~Clip() { SDL_RenderSetClipRect(renderer_, SDL_RectEmpty(&outer_) == SDL_TRUE ? nullptr : &outer_); }
  Clip(const Clip&) = delete;
  Clip& operator=(const Clip&) = delete;

 private:
  SDL_Renderer* renderer_;
  SDL_Rect outer_{};
};

}  // namespace

void draw_burst(Frame& frame, Figure figure, double progress) {
  const double flight = share_of(progress - swell_share / 2, 1 - swell_share / 2);
  const double opacity = figure.opacity * share_of(1 - progress, fade_share);
  for (int index = 0; index < burst_threads; ++index) {
    Dice dice(static_cast<std::uint32_t>(index));
    const Vec2 way = heading(full_circle * (index + dice.between(-0.3, 0.3)) / burst_threads);
    const double tip = burst_reach * dice.between(0.62, 1) * ease_out(flight);
    const double curls = dice.between(1, 1.7) * (index % 2 == 0 ? 1 : -1);
    draw_thread(frame, figure.at, figure.gravity, index, opacity, [&](double share) {
      const double out = tip - share * std::min(tip, thread_length * (1 - flight / 2));
      const Vec2 curl = heading(full_circle * curls * (share + flight) + index) * (curl_radius * ease_out(flight));
      return way * out + curl + Vec2{0, burst_droop * flight * flight};
    });
  }
  const double shrunk = share_of(progress - swell_share, shrink_share);
  figure.size = (1 + swell * ease_out(share_of(progress, swell_share))) * (1 - shrunk * shrunk);
  draw_doll(frame, figure);
}

void draw_winding(const Frame& frame, Vec2 at, Vec2 gravity, double seconds, double opacity) {
  const double progress = (seconds + knit_lead) / (knit_lead + knit_seconds);
  if (progress <= 0 || progress >= 1) return;
  const double tip = progress * (1 + winding_length);
  for (int index = 0; index < winding_threads; ++index) {
    draw_thread(frame, at, gravity, index, opacity * share_of(progress, fade_share), [&](double share) {
      const double wound = std::clamp(tip - share * winding_length, 0.0, 1.0);
      return heading(full_circle * (1.0 * index / winding_threads + winding_turns * wound)) *
             (winding_reach * (1 - wound));
    });
  }
}

void draw_knitting(Frame& frame, const Figure& figure, double seconds) {
  const double progress = share_of(seconds, knit_seconds);
  const double row = std::lerp(doll_bottom, -doll_top, progress);
  const auto point = [&](double along, double fall) {
    return figure.at + physics::join({along, fall}, figure.gravity);
  };
  Figure faint = figure;
  faint.opacity *= unknitted_opacity;
  draw_doll(frame, faint);
  {
    const Clip knitted(frame, box_around(point(-doll_half_width, doll_top), point(doll_half_width, row), 0));
    draw_doll(frame, figure);
  }
  // The row of loops that is on the needle.
  draw_thread(frame, figure.at, figure.gravity, 0, figure.opacity * share_of(1 - progress, fade_share),
              [&](double share) {
                return Vec2{row_half_width * (2 * share - 1), row + 2 * std::sin(full_circle * 3 * (share + progress))};
              });
}

}  // namespace qs::render
