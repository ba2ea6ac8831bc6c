#include "screens/gallery_screen.hpp"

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
  if (input.has(Action::confirm)) return choose();
  if (input.has(Action::back)) return leave();
  return input.pointer ? point(*input.pointer) : Transition{};
}

Transition GalleryScreen::point(const input::Pointer& pointer) {
  using Kind = input::Pointer::Kind;
  if (ui::asks_to_go_back(pointer, context_.graphics)) return leave();
  if (pointer.kind == Kind::wheel) scroll(pointer.notches);
  if (pointer.kind == Kind::move) hover(pointer.at);
  if (pointer.kind != Kind::press) return {};
  if (hover(pointer.at)) return choose();
  click_beside_cards(pointer.at);
  return {};
}

Transition GalleryScreen::update(Time now) {
  if (const std::optional<Action> direction = repeater_.update(now)) move(*direction);
  return {};
}

Transition GalleryScreen::choose() {
  Transition next = start();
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

void GalleryScreen::draw_quilt(std::string_view title, std::string_view corner, ui::Hints hints) {
  render::Graphics& graphics = context_.graphics;
  quilt().draw();
  ui::draw_title(graphics, title, placed(gallery_title_place), gallery_title_size);
  if (!corner.empty()) {
    render::draw_plate(graphics, ui::box_at(placed(corner_place), corner_size));
    render::draw_line(graphics, corner, placed(corner_place), corner_style);
  }
  hints.push_back({Action::back, "back"});
  ui::draw_hints(graphics, ui::hint_line(hints, context_.controls));
  ui::draw_back_button(graphics);
}

}  // namespace qs::game
