#include <algorithm>

#include "quarterstitch/ui/menu.hpp"

namespace qs::ui {
namespace {

// In design units.
constexpr double note_height = 62;
constexpr double note_gap = 8;
constexpr double subtitle_height = 36;

/// The room that the menu's notes need.
double foot_of(const Menu& menu) {
  const auto has_note = [](const Item& item) { return !item.note.empty(); };
  return std::any_of(menu.items().begin(), menu.items().end(), has_note) ? note_height : 0;
}

void draw_with_note(Graphics& graphics, Menu& menu, const Box& box) {
  const double foot = foot_of(menu);
  const double width = box.max.x - box.min.x;
  menu.draw(graphics, {box.min, box.max - Vec2{0, foot}});
  if (foot == 0) return;
  const Box space{{box.min.x, box.max.y - foot + note_gap}, box.max + Vec2{0, note_gap}};
  const bool news = menu.items()[menu.focus()].note_is_news;
  if (news) {
    render::draw_plate(graphics, space, render::Plate::banner);
  } else {
    render::draw_rule(graphics, space.min, width);
  }
  render::draw_text(graphics, menu.note(), centre_of(space),
                    {.size = 19, .colour = news ? render::light_ink : render::faint_ink, .wrap = width});
}

}  // namespace

void draw_menu_page(Graphics& graphics, Menu& menu, std::string_view title, std::string_view hints, double width) {
  draw_with_note(graphics, menu, draw_page(graphics, title, hints, width, menu.height() + foot_of(menu)));
}

void draw_message_card(Graphics& graphics, Menu& menu, std::string_view title, std::string_view text,
                       std::string_view hints, double width) {
  constexpr double text_gap = 18;
  const render::TextStyle style{.size = 20, .wrap = width};
  const double head = text.empty() ? 0 : render::text_size(graphics, text, style).y + text_gap;
  const Box content = draw_titled_panel(graphics, title, width, head + menu.height() + foot_of(menu));
  render::draw_text(graphics, text, {centre_of(content).x, content.min.y + (head - text_gap) / 2}, style);
  draw_with_note(graphics, menu, {content.min + Vec2{0, head}, content.max});
  draw_hint_band(graphics, hints);
  draw_back_button(graphics);
}

void draw_menu_card(Graphics& graphics, Menu& menu, std::string_view title, std::string_view subtitle,
                    std::string_view hints, double width) {
  const double head = subtitle.empty() ? 0 : subtitle_height;
  const Box content = draw_titled_panel(graphics, title, width, head + menu.height() + foot_of(menu));
  render::draw_line(graphics, subtitle, {centre_of(content).x, content.min.y + head / 4},
                    {.size = 20, .colour = render::faint_ink, .wrap = width});
  draw_with_note(graphics, menu, {content.min + Vec2{0, head}, content.max});
  draw_hints(graphics, hints);
}

}  // namespace qs::ui
