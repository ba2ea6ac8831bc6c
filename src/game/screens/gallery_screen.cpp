#include "screens/gallery_screen.hpp"

#include <algorithm>
#include <utility>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/input/prompts.hpp"

namespace qs::game {
namespace {

using input::Action;
using physics::Vec2;

constexpr Vec2 gallery_title_place{640, 40};
constexpr double gallery_title_size = 28;
constexpr Vec2 corner_place{150, 36};
constexpr Vec2 corner_size{220, 42};
constexpr render::TextStyle corner_style{.size = 19, .wrap = 200};

}  // namespace

Transition GalleryScreen::handle(const Input& input) {
  if (const std::optional<Action> direction = repeater_.react(input.change, input.at)) {
    move(*direction);
    return {};
  }
  if (input.has(Action::confirm)) return sounded(start());
  if (input.pointer && input.pointer->kind != input::Pointer::Kind::wheel) mouse_ = input.pointer->at;
  const bool is_click = input.pointer && input.pointer->kind == input::Pointer::Kind::press;
  for (const Shortcut& shortcut : shortcuts()) {
    const bool is_clicked = is_click && contains({placed(shortcut.box.min), placed(shortcut.box.max)}, mouse_);
    if (is_clicked || (shortcut.action && input.has(*shortcut.action))) return sounded(shortcut.deed());
  }
  if (input.has(Action::back)) return leave();
  return input.pointer ? point(*input.pointer) : Transition{};
}

Transition GalleryScreen::point(const input::Pointer& pointer) {
  using Kind = input::Pointer::Kind;
  if (ui::asks_to_go_back(pointer, context_.graphics)) return leave();
  if (pointer.kind == Kind::wheel) scroll(pointer.notches);
  if (pointer.kind == Kind::move) hover(pointer.at);
  if (pointer.kind != Kind::press) return {};
  if (hover(pointer.at)) return sounded(start());
  click_beside_cards(pointer.at);
  return {};
}

Transition GalleryScreen::update(Time now) {
  if (const std::optional<Action> direction = repeater_.update(now)) move(*direction);
  return {};
}

Transition GalleryScreen::sounded(Transition next) const {
  context_.sounds.play(next ? audio::MenuSound::confirm : audio::MenuSound::back);
  return next;
}

Transition GalleryScreen::leave() const {
  context_.sounds.play(audio::MenuSound::back);
  return pop();
}

Vec2 GalleryScreen::placed(Vec2 point) const { return point + (context_.graphics.size() - render::design_size) * 0.5; }

render::Quilt& GalleryScreen::quilt() {
  if (!quilt_ || quilt_->theme() != theme()) quilt_.emplace(context_.graphics, theme());
  return *quilt_;
}

void GalleryScreen::draw_shortcuts() {
  for (const Shortcut& shortcut : shortcuts()) {
    const physics::Box box{placed(shortcut.box.min), placed(shortcut.box.max)};
    const bool is_pointed_at = contains(box, mouse_);
    render::draw_plate(context_.graphics, box, is_pointed_at ? render::Plate::focused : render::Plate::linen);
    render::draw_text(
        context_.graphics, shortcut.label, centre_of(box),
        {.size = std::min(corner_style.size, (box.max.y - box.min.y) / 2), .colour = ui::ink_for(is_pointed_at)});
  }
}

void GalleryScreen::draw_quilt(std::string_view title, std::string_view corner, ui::Hints hints) {
  quilt().draw();
  draw_border(title, corner, std::move(hints));
}

void GalleryScreen::draw_border(std::string_view title, std::string_view corner, ui::Hints hints) {
  render::Graphics& graphics = context_.graphics;
  ui::draw_title(graphics, title, placed(gallery_title_place), gallery_title_size);
  if (!corner.empty()) {
    render::draw_plate(graphics, ui::box_at(placed(corner_place), corner_size));
    render::draw_line(graphics, corner, placed(corner_place), corner_style);
  }
  for (const Shortcut& shortcut : shortcuts()) {
    if (shortcut.action && has_control(*shortcut.action, context_.controls))
      hints.push_back({*shortcut.action, lower_case(shortcut.label)});
  }
  hints.push_back({Action::back, "back"});
  ui::draw_hints(graphics, ui::hint_line(hints, context_.controls));
  ui::draw_back_button(graphics);
}

}  // namespace qs::game
