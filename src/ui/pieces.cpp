#include "quarterstitch/ui/pieces.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/input/prompts.hpp"

namespace qs::ui {
namespace {

// In design units.
constexpr double label_size = 23;
constexpr Vec2 label_padding{22, 9};
constexpr double foot_height = 28;  // From the output's bottom to the middle of the hints.
constexpr Vec2 back_size{124, 40};
constexpr double toast_gap = 10;
constexpr Vec2 warning_size{132, 48};

constexpr render::TextStyle hint_style{.size = 18, .wrap = 940};
constexpr render::TextStyle toast_style{.size = 20, .wrap = 1000};

Vec2 label_size_for(Graphics& graphics, std::string_view text, const render::TextStyle& style) {
  return render::text_size(graphics, text, style) + label_padding * 2;
}

void draw_label(Graphics& graphics, std::string_view text, Vec2 centre, const render::TextStyle& style) {
  render::draw_plate(graphics, box_at(centre, label_size_for(graphics, text, style)));
  render::draw_text(graphics, text, centre, style);
}

}  // namespace

Vec2 place_of(SDL_Point point, const Graphics& graphics) {
  int points = graphics.width();  // On a dense display, a window has fewer points than pixels.
  if (SDL_Window* window = SDL_RenderGetWindow(graphics.renderer())) SDL_GetWindowSize(window, &points, nullptr);
  return Vec2{1.0 * point.x, 1.0 * point.y} * (graphics.size().x / std::max(1, points));
}

std::optional<input::Pointer> pointer_of(const SDL_Event& event, const Graphics& graphics) {
  return input::pointer_of(event, place_of({1, 0}, graphics).x);
}

std::uint32_t ink_for(bool focused, bool enabled) {
  if (!enabled) return render::faint_ink;
  return focused ? render::light_ink : render::text_ink;
}

void draw_button(Graphics& graphics, const Box& box, std::string_view label, bool focused, bool enabled) {
  using render::Plate;
  const Plate usable = focused ? Plate::focused : Plate::linen;
  render::draw_plate(graphics, box, enabled ? usable : Plate::faded);
  if (focused) render::draw_focus_mark(graphics, box);
  const double width = box.max.x - box.min.x - label_padding.x;
  render::draw_line(graphics, label, centre_of(box),
                    {.size = label_size, .colour = ink_for(focused, enabled), .wrap = width});
}

void draw_title(Graphics& graphics, std::string_view title, Vec2 centre, double size) {
  const render::TextStyle style{.size = size, .colour = render::light_ink, .wrap = 1000};
  const double width = std::min(render::text_size(graphics, title, style).x, style.wrap);
  render::draw_plate(graphics, box_at(centre, {width + 3.6 * size, 1.8 * size}), render::Plate::banner);
  render::draw_line(graphics, title, centre, style);
  for (const double side : {-1.0, 1.0}) {
    render::draw_knob(graphics, centre + Vec2{side * (width / 2 + 0.95 * size), 0}, 0.6 * size, 0xf0d9a8);
  }
}

double draw_toast(Graphics& graphics, std::string_view message, double below) {
  const double height = label_size_for(graphics, message, toast_style).y;
  draw_label(graphics, message, {graphics.size().x / 2, below + toast_gap + height / 2}, toast_style);
  return below + toast_gap + height;
}

void draw_warning(Graphics& graphics, std::string_view warning) {
  constexpr render::TextStyle style{.size = 14, .colour = 0xb23a32, .wrap = 116};
  const Box box = box_at(graphics.size() - Vec2{warning_size.x / 2 + toast_gap, foot_height}, warning_size);
  render::draw_plate(graphics, box);
  render::draw_text(graphics, warning, centre_of(box), style);
}

std::string hint_line(const Hints& hints, const input::Controls& controls) {
  std::vector<std::string> texts;
  for (const Hint& hint : hints) texts.push_back(fmt::format("{}: {}", prompt_for(hint.action, controls), hint.effect));
  return joined(texts, "   ·   ");
}

void draw_hints(Graphics& graphics, std::string_view line) {
  if (!line.empty()) draw_label(graphics, line, {graphics.size().x / 2, graphics.size().y - foot_height}, hint_style);
}

void draw_hint_band(Graphics& graphics, std::string_view line) {
  constexpr double overhang = 14;
  const Vec2 output = graphics.size();
  render::draw_plate(graphics, {{-overhang, output.y - 2 * foot_height - 3}, output + Vec2{overhang, overhang}});
  render::draw_text(graphics, line, {output.x / 2, output.y - foot_height}, hint_style);
}

Box page_content(const Graphics& graphics, double width, double height) {
  constexpr double above = 118;
  constexpr double below = 102;
  const Vec2 output = graphics.size();
  return box_at({output.x / 2, (output.y + above - below) / 2}, {width, std::min(height, output.y - above - below)});
}

Box draw_titled_panel(Graphics& graphics, std::string_view title, double width, double height) {
  constexpr Vec2 before{48, 66};
  constexpr Vec2 after{48, 42};
  const Box content = page_content(graphics, width, height);
  render::draw_panel(graphics, {content.min - before, content.max + after});
  draw_title(graphics, title, {centre_of(content).x, content.min.y - before.y + 6});
  return content;
}

Box draw_page(Graphics& graphics, std::string_view title, std::string_view hints, double width, double height) {
  render::draw_quilt(graphics);
  const Box content = draw_titled_panel(graphics, title, width, height);
  draw_hints(graphics, hints);
  draw_back_button(graphics);
  return content;
}

Box back_button(const Graphics& graphics) {
  return box_at({back_size.x / 2 + toast_gap, graphics.size().y - foot_height}, back_size);
}

void draw_back_button(Graphics& graphics) {
  const Box back = back_button(graphics);
  render::draw_plate(graphics, back);
  render::draw_chevron(graphics, {back.min.x + label_padding.x + 4, centre_of(back).y}, {-1, 0}, render::accent_ink);
  render::draw_text(graphics, "Back", centre_of(back) + Vec2{label_padding.x / 2, 0}, hint_style);
}

bool asks_to_go_back(const input::Pointer& pointer, const Graphics& graphics) {
  using Kind = input::Pointer::Kind;
  return pointer.kind == Kind::back || (pointer.kind == Kind::press && contains(back_button(graphics), pointer.at));
}

}  // namespace qs::ui
