#include "row.hpp"

#include <algorithm>

namespace qs::ui {
namespace {

using render::Align;

// In design units.
constexpr double padding = 24;
constexpr double control_width = 270;
constexpr double reading_width = 84;  // For "100%" or "Off", left of the control.
constexpr double row_label_size = 23;
constexpr double value_size = 20;
constexpr double knob_size = 28;
constexpr double slider_tape = 10;
constexpr Vec2 switch_size{62, 24};

constexpr std::uint32_t bare_tape = 0xcdb891;
constexpr std::uint32_t dyed_tape = 0xe8833a;
constexpr std::uint32_t knob_on = 0xffc445;
constexpr std::uint32_t knob_off = 0xf4ead6;

struct Row {
  Graphics& graphics;
  const Item& item;
  Box box;
  std::uint32_t ink;

  double middle() const { return centre_of(box).y; }

  void write(std::string_view text, double x, double size, Align align, double width) const {
    render::draw_line(graphics, text, {x, middle()}, {.size = size, .colour = ink, .align = align, .wrap = width});
  }

  /// Each of these draws the right of the row, and returns how far left it reaches.
  double draw_reading(double right) const {
    write(item.options[item.value], right - padding, value_size, Align::right, reading_width);
    return right - reading_width;
  }

  double draw_switch() const {
    const bool on = item.value != 0;
    const Box tape = box_at({box.max.x - padding - switch_size.x / 2, middle()}, switch_size);
    render::draw_tape(graphics, tape, on ? dyed_tape : bare_tape);
    const double x = on ? tape.max.x - switch_size.y / 2 : tape.min.x + switch_size.y / 2;
    render::draw_knob(graphics, {x, middle()}, knob_size, on ? knob_on : knob_off);
    return draw_reading(tape.min.x + padding / 3);
  }

  double draw_slider() const {
    const Box control = control_of(box);
    const double share = item.value / std::max(1.0, static_cast<double>(item.options.size()) - 1);
    const Vec2 left{control.min.x, middle()};
    const Vec2 right{control.max.x, middle()};
    const Vec2 knob = lerp(left, right, share);
    const Vec2 half{slider_tape / 2, slider_tape / 2};
    render::draw_tape(graphics, {left - half, right + half}, bare_tape);
    render::draw_tape(graphics, {left - half, knob + half}, dyed_tape);
    render::draw_knob(graphics, knob, knob_size, knob_on);
    return draw_reading(control.min.x);
  }

  double draw_choice() const {
    const Box control = control_of(box);
    render::draw_chevron(graphics, {control.min.x, middle()}, {-1, 0}, ink);
    render::draw_chevron(graphics, {control.max.x, middle()}, {1, 0}, ink);
    write(item.options[item.value], centre_of(control).x, value_size, Align::centre,
          control.max.x - control.min.x - padding);
    return control.min.x;
  }

  double draw_detail() const {
    const double widest = (box.max.x - box.min.x) / 2;
    write(item.detail, box.max.x - padding, value_size, Align::right, widest);
    const double width = render::text_size(graphics, item.detail, {.size = value_size}).x;
    return box.max.x - padding - std::min(width, widest);
  }

  double draw_control() const {
    switch (item.kind) {
      case Item::Kind::toggle: return draw_switch();
      case Item::Kind::slider: return draw_slider();
      case Item::Kind::choice: return draw_choice();
      default: return draw_detail();
    }
  }
};

void draw_heading(Graphics& graphics, std::string_view label, const Box& row) {
  constexpr render::TextStyle style{.size = 24, .colour = render::accent_ink, .align = Align::left};
  const Vec2 start{row.min.x + padding / 4, centre_of(row).y + padding / 4};
  const Vec2 rule = start + Vec2{render::text_size(graphics, label, style).x + padding / 2, 0};
  render::draw_text(graphics, label, start, style);
  render::draw_rule(graphics, rule, row.max.x - rule.x);
}

}  // namespace

Box control_of(const Box& row) {
  const double right = row.max.x - padding - knob_size / 3;
  return {{right - std::min(control_width, (row.max.x - row.min.x) * 0.42), row.min.y}, {right, row.max.y}};
}

void draw_row(Graphics& graphics, const Item& item, const Box& row, bool focused, bool listed) {
  if (item.kind == Item::Kind::heading) {
    draw_heading(graphics, item.label, row);
    return;
  }
  draw_button(graphics, row, listed ? "" : item.label, focused, item.enabled);
  if (!listed) return;
  const Row parts{graphics, item, row, ink_for(focused, item.enabled)};
  const double label_end = parts.draw_control() - padding / 2;
  parts.write(item.label, row.min.x + padding, row_label_size, Align::left, label_end - row.min.x - padding);
}

}  // namespace qs::ui
