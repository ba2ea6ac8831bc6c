#include "editor/bars.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "editor/editor_screens.hpp"
#include "overlay/chalk.hpp"
#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/render/panel.hpp"
#include "quarterstitch/render/widgets.hpp"
#include "quarterstitch/ui/pieces.hpp"

namespace qs::workbench {
namespace {

namespace bars {

// In design units.
constexpr double button_top = 7;
constexpr double button_height = 42;
constexpr double icon_width = 44;
constexpr double icon_side = 30;
constexpr double gap = 4;
constexpr double group_gap = 14;
constexpr Vec2 first_swatch{8, 58};
constexpr Vec2 swatch_pitch{45, 43};
constexpr Vec2 swatch_size{42, 40};
constexpr double overhang = 14;  // Of a bar's plate, past the output's edge.
constexpr double status_left = 150;
constexpr double notes_width = 118;
constexpr double figures_width = 96;

/// In the order of `Tone`.
constexpr std::array<std::uint32_t, 4> tone_inks{render::text_ink, render::accent_ink, 0x8f5200, 0xb23a32};

using game::staying;

/// Lays controls along the top bar.
struct Row {
  std::vector<Control>& controls;
  double x = 8;

  Control& add(double width, std::string label, std::string icon, std::string tip, game::Deed deed) {
    const Box box{{x, button_top}, {x + width, button_top + button_height}};
    x += width + gap;
    return controls.emplace_back(Control{box, std::move(label), std::move(icon), std::move(tip), std::move(deed)});
  }
  Control& add_icon(std::string_view name, std::string tip, game::Deed deed) {
    return add(icon_width, std::string(name), fmt::format("editor/{}", name), std::move(tip), std::move(deed));
  }
  Control& add_word(double width, std::string label, std::string tip, game::Deed deed) {
    return add(width, std::move(label), "", std::move(tip), std::move(deed));
  }
};

void add_top_bar(Desk& desk, std::vector<Control>& controls) {
  const auto opening = [&desk](game::ScreenPtr (*screen)(Desk&)) {
    return [&desk, screen] { return game::push(screen(desk)); };
  };
  const auto zooming = [&desk](int steps) {
    return staying(
        [&desk, steps] { desk.viewport.zoom(steps, desk.viewport.lens().to_room(centre_of(desk.viewport.box()))); });
  };
  Row row{controls};
  row.add_word(87, "Menu", "Copy and paste, the list of keys, and more (Esc).", opening(menu_screen));
  row.x += group_gap;
  for (const ToolFacts& facts : all_tools)
    row.add_icon(facts.name, std::string(facts.tip), staying([&desk, &facts] { desk.drawing.take_tool(facts.tool); }))
        .is_chosen = desk.drawing.tool() == facts.tool;
  row.x += group_gap;
  row.add_icon("undo", "Undo (Ctrl+Z). It has no limit.", staying([&desk] { desk.undo(); })).enabled =
      desk.file.room().steps() > 0;
  row.add_icon("redo", "Redo (Ctrl+Y).", staying([&desk] { desk.redo(); })).enabled = desk.file.room().can_redo();
  row.x += group_gap;
  row.add_icon("zoom_out", "Zoom out (-, or the wheel).", zooming(-1));
  row.add_icon("zoom_in", "Zoom in (+). To pan, drag with the middle button, or with Shift.", zooming(1));
  row.add_word(54, "Fit", "Show the whole room (0).",
               staying([&desk] { desk.viewport.fit(desk.drawing.shown()->bounds().max); }));
  row.x += group_gap;
  row.add_word(84, "Room", "Its name, theme, gravity, par and turns.",
               [&desk] { return game::push(keys_screen(desk, std::nullopt)); });
  row.add_word(84, "Shape", "Resize, mirror or rotate.", opening(shape_screen));
  const std::optional<std::size_t> part = desk.drawing.selected_part();
  row.add_word(72, "Part", part ? "The selected part's keys (K)." : "Select a part by its knob, to change its keys.",
               [&desk, part] { return game::push(keys_screen(desk, part)); })
      .enabled = part.has_value();
  row.x = desk.context.graphics.size().x - 8 - 84 - gap - 110;
  row.add_word(84, "Share", "Copy a code to paste into a chat.", [&desk] { return share(desk); });
  row.add_word(110, "Play", "Play it (P). With Shift, from the pointer.", [&desk] { return start_trial(desk, false); })
      .is_chosen = true;
}

void draw_control(render::Graphics& graphics, const Control& control, bool has_focus) {
  using render::Plate;
  render::draw_plate(graphics, control.box,
                     !control.enabled    ? Plate::faded
                     : control.is_chosen ? Plate::focused
                                         : Plate::linen);
  if (control.icon.empty()) {
    render::draw_text(graphics, control.label, centre_of(control.box),
                      {.size = 18, .colour = ui::ink_for(control.is_chosen, control.enabled)});
  } else {
    render::draw_icon(graphics, control.icon, centre_of(control.box), icon_side, control.enabled ? 1 : 0.4);
  }
  if (has_focus) render::draw_focus_mark(graphics, control.box);
}

}  // namespace bars

}  // namespace

std::vector<Control> controls_of(Desk& desk) {
  std::vector<Control> controls;
  bars::add_top_bar(desk, controls);
  for (std::size_t index = 0; index < materials().size(); ++index) {
    const Material& material = materials()[index];
    const std::size_t row = index / 2;
    const Vec2 corner = bars::first_swatch + Vec2{bars::swatch_pitch.x * static_cast<double>(index % 2),
                                                  bars::swatch_pitch.y * static_cast<double>(row)};
    controls.push_back({{corner, corner + bars::swatch_size},
                        material.name,
                        material.icon,
                        fmt::format("{}. {}", material.name, material.tip),
                        bars::staying([&desk, index] { desk.drawing.take_material(index); }),
                        index == desk.drawing.material()});
  }
  const Box back = ui::back_button(desk.context.graphics);
  controls.push_back(
      {back, "Leave", "", "Every change is saved as you make it.", bars::staying([&desk] { desk.is_leaving = true; })});
  const double right = desk.context.graphics.size().x - 8;
  controls.push_back({{{right - bars::notes_width, back.min.y}, {right, back.max.y}},
                      counted(std::ssize(desk.critic.notes()), "{} note", "{} notes"),
                      "",
                      "Its mistakes, and what the review has found (N).",
                      [&desk] { return game::push(notes_screen(desk)); }});
  return controls;
}

void draw_bars(Desk& desk, std::span<const Control> controls, std::optional<std::size_t> focus,
               const std::string& hint) {
  using bars::overhang;
  using render::Align;
  render::Graphics& graphics = desk.context.graphics;
  const Vec2 size = graphics.size();
  const double foot = size.y - bottom_bar_depth;
  render::draw_plate(graphics, {{-overhang, 0}, {side_bar_depth + 2, size.y}}, render::Plate::banner);
  render::draw_plate(graphics, {{-overhang, -overhang}, {size.x + overhang, top_bar_depth + 2}}, render::Plate::banner);
  ui::draw_hint_band(graphics, "");
  for (std::size_t index = 0; index < controls.size(); ++index)
    bars::draw_control(graphics, controls[index], index == focus);

  const double figures_right = size.x - bars::notes_width - 20;
  const auto write = [&](const Message& message, double y, double text_size) {
    render::draw_line(graphics, message.text, {bars::status_left, foot + y},
                      {.size = text_size,
                       .colour = bars::tone_inks[static_cast<std::size_t>(message.tone)],
                       .align = Align::left,
                       .wrap = figures_right - bars::figures_width - bars::status_left});
  };
  Message verdict = desk.critic.verdict();
  verdict.text = fmt::format("{}: {}", desk.drawing.plan().name, verdict.text);
  write(verdict, 19, 17);
  write(focus || desk.notice().text.empty() ? Message{hint} : desk.notice(), 42, 15);
  const Area measured = desk.drawing.selection().value_or(desk.drawing.plan().tiles.area());
  constexpr render::TextStyle figure_style{.size = 15, .colour = render::faint_ink, .align = Align::right};
  render::draw_text(graphics, fmt::format("{} x {}", measured.width, measured.height), {figures_right, foot + 19},
                    figure_style);
  if (desk.drawing.plan().tiles.contains(cell_at(desk.pointer)))
    render::draw_text(graphics, cell_text(cell_at(desk.pointer)), {figures_right, foot + 42}, figure_style);
}

}  // namespace qs::workbench
