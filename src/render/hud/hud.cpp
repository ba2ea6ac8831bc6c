#include "hud/hud.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "quarterstitch/render/labels.hpp"
#include "runner/runner_view.hpp"

namespace qs::render {
namespace {

// In design units.
constexpr double side_margin = 56;
constexpr double label_line = 26;  // The labels' middle.
constexpr double label_gap = 16;
constexpr double dial_line = 43;
constexpr double dial_size = 68;
constexpr double icon_width = 28;
constexpr double harmless_overlap = 5;

constexpr int spool_thicknesses = 6;       // Each is a sprite of its own.
constexpr double thinnest_winding = 0.45;  // As a share of a full spool's: just over the bare core.
constexpr double no_winding = 0.001;

constexpr double faded_opacity = 0.25;
constexpr double fade_rate = 6;  // per second

constexpr double button_icon_size = 0.68;

// After a turn the hoop rocks, and the arrows overshoot with it.
constexpr double rock_degrees = 24;
constexpr double rock_rate = 17;    // radians a second
constexpr double rock_damping = 6;  // per second
constexpr double rock_seconds = 0.7;

physics::Box label_box(double left, double width) {
  return {{left, label_line - label_height / 2}, {left + width, label_line + label_height / 2}};
}

void put(const Frame& frame, const Sprite& sprite, Vec2 at, double opacity, double size = 1) {
  sprite.draw(frame.sprites().pixel(at), {.opacity = opacity, .size = size});
}

void draw_figures(const Frame& frame, std::string_view figures, double left, double opacity, double size = 1) {
  left -= figures_width(figures) * (size - 1) / 4;  // It swells more to the right, away from its icon.
  draw_figures(frame.graphics, figures, {left, label_line}, {.opacity = opacity, .size = size});
}

std::string tight_out_of(int count, int total) { return fmt::format("{}/{}", count, total); }

/// Where the icon is, in a label with these figures that ends at `right`.
Vec2 icon_place(std::string_view figures, double right) {
  return {right - label_ends / 2 - figures_width(figures) - icon_width * 2 / 3, label_line};
}

/// A label with an icon and figures, ending at `right`. Returns where the next label to its left may end.
double draw_count(const Frame& frame, Fader& fader, const Sprite& icon, std::string_view figures, double right,
                  double pop = 1) {
  const double width = icon_width + figures_width(figures) + label_ends;
  const physics::Box box = label_box(right - width, width);
  const double opacity = fader.opacity(frame, box);
  draw_label(frame.graphics, box, opacity);
  put(frame, icon, icon_place(figures, right), opacity, pop);
  draw_figures(frame, figures, box.min.x + label_ends / 2 + icon_width, opacity, (1 + pop) / 2);
  return box.min.x - label_gap;
}

/// A spool whose thread thins as turns are spent. It is drawn lying down, since a joint can only change a height.
const Sprite& spool_icon(const Frame& frame, int left, int budget) {
  const double share = std::min(1.0, 1.0 * left / std::max(1, budget));
  const double fullness = std::ceil(share * spool_thicknesses) / spool_thicknesses;
  const Joint winding{.piece = "winding", .height = left > 0 ? std::lerp(thinnest_winding, 1, fullness) : no_winding};
  return frame.sprites().art("hud/spool",
                             {.degrees = 90, .outline_width = 0.7, .shadow = Shadow::none, .pose = {winding}});
}

}  // namespace

double Fader::opacity(const Frame& frame, const physics::Box& box) {
  const Vec2 inset{harmless_overlap, harmless_overlap};
  const SDL_Point min = frame.sprites().pixel(box.min + inset);
  const SDL_Point max = frame.sprites().pixel(box.max - inset);
  const SDL_Rect covered{min.x, min.y, max.x - min.x, max.y - min.y};
  const bool hides = std::any_of(frame.occupied.begin(), frame.occupied.end(),
                                 [&](const SDL_Rect& rect) { return SDL_HasIntersection(&rect, &covered); });
  const double change = last_seconds_ ? std::abs(frame.seconds - *last_seconds_) * fade_rate : 1;
  last_seconds_ = frame.seconds;
  opacity_ = std::clamp(opacity_ + (hides ? -change : change), faded_opacity, 1.0);
  return opacity_;
}

void Hud::on_tick(const Tick& tick) {
  flights_.on_tick(tick);
  if (tick.events.has(world::Event::turn)) turned_at_ = tick.now;
}

void Hud::settle() {
  flights_ = {};
  turned_at_.reset();
}

void Hud::draw(const Frame& frame) {
  const double width = frame.graphics.size().x;
  draw_name(frame, side_margin, draw_thread(frame, (width - dial_size) / 2 - label_gap));
  draw_dial(frame, width / 2);
  draw_pads(frame, draw_buttons(frame, draw_clock(frame, width - side_margin)));
}

void Hud::draw_name(const Frame& frame, double left, double right) {
  const double longest_name = right - left - label_ends - label_gap;
  const Sprite& name = frame.sprites().line(frame.room.plan().name, {.size = label_text_size, .wrap = longest_name});
  if (name.empty()) return;
  const physics::Box box = label_box(left, frame.sprites().size_of(name).x + label_ends + label_gap);
  const double opacity = name_.opacity(frame, box);
  draw_label(frame.graphics, box, opacity);
  put(frame, name, centre_of(box), opacity);
}

void Hud::draw_dial(const Frame& frame, double centre) {
  const Vec2 at{centre, dial_line};
  const double opacity = dial_.opacity(frame, square(at, dial_size));
  const double age = turned_at_ ? frame.seconds - *turned_at_ : rock_seconds;
  const double rock = age < rock_seconds ? rock_degrees * std::exp(-rock_damping * age) * std::sin(rock_rate * age) : 0;
  const Sprite& hoop = frame.sprites().art("hud/hoop", {.outline = 0x6b4424, .outline_width = 0.6});
  hoop.draw(frame.sprites().pixel(at), {.opacity = opacity, .degrees = rock});
  const SpriteOptions options{
      .degrees = standing_degrees(frame.state.runner.gravity), .outline_width = 0, .shadow = Shadow::flat};
  frame.sprites()
      .art("hud/arrows", options)
      .draw(frame.sprites().pixel(at), {.opacity = opacity, .degrees = swing_in(frame) - options.degrees + rock});
}

double Hud::draw_thread(const Frame& frame, double right) {
  const std::optional<int> budget = frame.room.plan().turns;
  if (!budget) return right;
  const int left = frame.state.turns_left;
  return draw_count(frame, thread_, spool_icon(frame, left, *budget), std::to_string(left), right);
}

double Hud::draw_pads(const Frame& frame, double right) {
  if (frame.room.pad_count() == 0) return right;
  const Sprite& icon = frame.sprites().art("hud/pad", {.outline_width = 0.7, .shadow = Shadow::none});
  return draw_count(frame, pads_, icon, tight_out_of(frame.state.haul.pads, frame.room.pad_count()), right);
}

double Hud::draw_buttons(const Frame& frame, double right) {
  if (frame.room.button_count() == 0) return right;
  const SpriteOptions options{
      .size = button_icon_size, .outline = 0x7a4410, .outline_width = 0.7, .shadow = Shadow::none};
  const Sprite& icon = frame.sprites().art("parts/button", options);
  const int arrived = std::max(0, frame.state.haul.buttons - flights_.in_the_air(frame.seconds));
  const std::string figures = tight_out_of(arrived, frame.room.button_count());
  const double next = draw_count(frame, buttons_, icon, figures, right, flights_.pop(frame.seconds));
  flights_.draw(frame, icon_place(figures, right), button_icon_size);
  return next;
}

double Hud::draw_clock(const Frame& frame, double right) {
  const std::string time = clock_text(frame.state.clock);
  const double width = figures_width(time) + label_ends;
  const physics::Box box = label_box(right - width, width);
  const double opacity = clock_.opacity(frame, box);
  draw_label(frame.graphics, box, opacity);
  draw_figures(frame, time, box.min.x + label_ends / 2, opacity);
  return box.min.x - label_gap;
}

}  // namespace qs::render
