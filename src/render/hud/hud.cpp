#include "hud/hud.hpp"

#include <algorithm>
#include <cmath>

#include "runner/runner_view.hpp"
#include "sprites/patches.hpp"

namespace qs::render {
namespace {

// In design units.
constexpr double side_margin = 56;
constexpr double label_line = 26;  // The labels' middle.
constexpr double label_height = 34;
constexpr double label_gap = 16;
constexpr double label_ends = 60;  // Both ends together, each with its flower.
constexpr double flower_inset = 15;
constexpr double longest_name = 440;
constexpr double dial_line = 43;
constexpr double dial_size = 68;
constexpr double icon_width = 28;
constexpr double digit_width = 12.5;
constexpr double stop_width = 6;
constexpr double harmless_overlap = 5;

constexpr double faded_opacity = 0.25;
constexpr double fade_rate = 6;  // per second

constexpr TextStyle style{.size = 20};

physics::Box label_box(double left, double width) {
  return {{left, label_line - label_height / 2}, {left + width, label_line + label_height / 2}};
}

void put(const Frame& frame, const Sprite& sprite, Vec2 at, double opacity) {
  sprite.draw(frame.workshop().pixel(at), {.opacity = opacity});
}

void draw_label(const Frame& frame, const physics::Box& box, double opacity) {
  put(frame, patch(frame.workshop(), Backing::label, box.max - box.min), centre_of(box), opacity);
  const Sprite& flower = frame.workshop().art("hud/flower", {.outline_width = 0, .shadow = Shadow::none});
  put(frame, flower, {box.min.x + flower_inset, label_line}, opacity);
  put(frame, flower, {box.max.x - flower_inset, label_line}, opacity);
}

double width_of(char figure) { return figure == ':' || figure == '.' ? stop_width : digit_width; }

double width_of(std::string_view figures) {
  double width = 0;
  for (const char figure : figures) width += width_of(figure);
  return width;
}

/// One cached glyph at a time, at a fixed pitch, so that a running number makes no textures and does not jiggle.
void draw_figures(const Frame& frame, std::string_view figures, double left, double opacity) {
  for (const char figure : figures) {
    put(frame, frame.workshop().text({&figure, 1}, style), {left + width_of(figure) / 2, label_line}, opacity);
    left += width_of(figure);
  }
}

}  // namespace

double Fader::opacity(const Frame& frame, const physics::Box& box) {
  const Vec2 inset{harmless_overlap, harmless_overlap};
  const SDL_Point min = frame.workshop().pixel(box.min + inset);
  const SDL_Point max = frame.workshop().pixel(box.max - inset);
  const SDL_Rect covered{min.x, min.y, max.x - min.x, max.y - min.y};
  const bool hides = std::any_of(frame.occupied.begin(), frame.occupied.end(),
                                 [&](const SDL_Rect& rect) { return SDL_HasIntersection(&rect, &covered); });
  const double change = last_seconds_ ? std::abs(frame.seconds - *last_seconds_) * fade_rate : 1;
  last_seconds_ = frame.seconds;
  opacity_ = std::clamp(opacity_ + (hides ? -change : change), faded_opacity, 1.0);
  return opacity_;
}

void Hud::draw(const Frame& frame) {
  const double width = frame.graphics.size().x;
  draw_name(frame, side_margin);
  draw_dial(frame, width / 2);
  draw_buttons(frame, draw_clock(frame, width - side_margin) - label_gap);
}

void Hud::draw_name(const Frame& frame, double left) {
  const Sprite& name = frame.workshop().line(frame.room.plan().name, {.size = style.size, .wrap = longest_name});
  if (name.empty()) return;
  const physics::Box box = label_box(left, frame.workshop().size_of(name).x + label_ends + label_gap);
  const double opacity = name_.opacity(frame, box);
  draw_label(frame, box, opacity);
  put(frame, name, centre_of(box), opacity);
}

void Hud::draw_dial(const Frame& frame, double centre) {
  const Vec2 at{centre, dial_line};
  const double opacity = dial_.opacity(frame, square(at, dial_size));
  put(frame, frame.workshop().art("hud/hoop", {.outline = 0x6b4424, .outline_width = 0.6}), at, opacity);
  const Cut cut{.degrees = standing_degrees(frame.state.runner.gravity), .outline_width = 0, .shadow = Shadow::flat};
  frame.workshop()
      .art("hud/arrows", cut)
      .draw(frame.workshop().pixel(at), {.opacity = opacity, .degrees = swing_in(frame) - cut.degrees});
}

void Hud::draw_buttons(const Frame& frame, double right) {
  if (frame.room.button_count() == 0) return;
  const std::string count = std::to_string(frame.state.haul.buttons) + "/" + std::to_string(frame.room.button_count());
  const double width = icon_width + width_of(count) + label_ends;
  const physics::Box box = label_box(right - width, width);
  const double opacity = buttons_.opacity(frame, box);
  draw_label(frame, box, opacity);

  const double left = box.min.x + label_ends / 2;
  const Cut icon{.size = 0.68, .outline = 0x7a4410, .outline_width = 0.7, .shadow = Shadow::none};
  put(frame, frame.workshop().art("parts/button", icon), {left + icon_width / 3, label_line}, opacity);
  draw_figures(frame, count, left + icon_width, opacity);
}

double Hud::draw_clock(const Frame& frame, double right) {
  const std::string time = clock_text(frame.state.clock);
  const double width = width_of(time) + label_ends;
  const physics::Box box = label_box(right - width, width);
  const double opacity = clock_.opacity(frame, box);
  draw_label(frame, box, opacity);
  draw_figures(frame, time, box.min.x + label_ends / 2, opacity);
  return box.min.x;
}

}  // namespace qs::render
