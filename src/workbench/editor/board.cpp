#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "editor/bars.hpp"
#include "editor/editor_screens.hpp"
#include "editor/guides.hpp"
#include "editor/shortcuts.hpp"
#include "overlay/chalk.hpp"
#include "quarterstitch/input/prompts.hpp"
#include "quarterstitch/ui/neighbours.hpp"
#include "quarterstitch/ui/pieces.hpp"
#include "quarterstitch/ui/repeater.hpp"

namespace qs::workbench {
namespace {

namespace board {

using game::Input;
using game::Transition;

// In design units.
constexpr double grip = 12;
constexpr double pan_step = 120;
constexpr double edge_pan_rate = 6;  // A second, for each that a drag is past the edge.

/// Points and draws, by the mouse or by a cursor that keys or a pad move.
class BoardScreen final : public game::Screen {
 public:
  explicit BoardScreen(Desk& desk) : desk_(desk) {}

  std::string_view name() const override { return "editor"; }
  bool takes_pastes() const override { return true; }
  bool is_still() override { return repeater_.is_still() && overshoot() == Vec2{}; }
  void on_covered() override { let_go(); }

  Transition handle(const Input& input) override {
    if (input.change.interrupted) let_go();
    const SDL_Event& event = input.event;
    switch (event.type) {
      case SDL_MOUSEMOTION:
      case SDL_MOUSEBUTTONDOWN:
      case SDL_MOUSEBUTTONUP: return follow_mouse(event);
      case SDL_MOUSEWHEEL: desk_.viewport.zoom(std::clamp(event.wheel.y, -1, 1), desk_.pointer); return {};
      case SDL_KEYDOWN:
      case SDL_KEYUP: return follow_keyboard(input);
      default: return input.is_from_pad() ? follow_pad(input) : Transition{};
    }
  }

  Transition update(Time now) override {
    if (const std::optional<input::Action> direction = repeater_.update(now)) step(ui::way_of(*direction));
    const double seconds =
        std::chrono::duration<double>(std::min(now - std::exchange(now_, now), game::longest_frame)).count();
    if (overshoot() != Vec2{}) {
      desk_.viewport.pan(overshoot() * (edge_pan_rate * seconds));
      point_with_mouse();
    }

    return {};
  }

  void draw() override {
    desk_.catch_up();
    desk_.view.draw(desk_.viewport.box(), desk_.viewport.lens(), desk_.pointer, desk_.context.key_names());
    draw_guides(desk_, !focus_ && !side_);
    if (side_) draw_resizing(desk_, *side_, side_moved());
    const std::vector<Control> controls = controls_of(desk_);
    draw_bars(desk_, controls, focus_, focus_ ? controls[*focus_].tip : hint());
  }

 private:
  std::string hint() const {
    if (desk_.drawing.is_holding()) return "Move it into place, and press to sew it in.";
    for (const Note& note : desk_.critic.notes()) {
      if (note.cell == cell_at(desk_.pointer)) return note.message.text;
    }
    const Material& material = materials()[desk_.drawing.material()];
    if (desk_.context.controls.device() == input::Device::pad) {
      const auto name = [&](SDL_GameControllerButton button) {
        return input::name_of({input::Control::Kind::pad_button, button}, desk_.context.controls.pad_type());
      };
      return fmt::format("{}   ·   {}: draw   ·   {}: rub out   ·   {}: tools   ·   {}: play   ·   {}: menu",
                         material.name, name(SDL_CONTROLLER_BUTTON_A), name(SDL_CONTROLLER_BUTTON_X),
                         name(SDL_CONTROLLER_BUTTON_Y), name(SDL_CONTROLLER_BUTTON_BACK),
                         name(SDL_CONTROLLER_BUTTON_START));
    }
    if (desk_.drawing.selected_part()) return "Drag its knobs. Click one again for its keys, or press Delete.";
    if (material.part != nullptr && desk_.drawing.tool() == Tool::brush)
      return fmt::format("{}: click or drag to put one in. The right button takes one out by its knob.", material.name);
    return std::string(all_tools[static_cast<std::size_t>(desk_.drawing.tool())].tip);
  }

  /// What is being drawn stays as it is.
  void let_go() {
    desk_.drawing.release();
    repeater_.react({.interrupted = true}, now_);
    side_.reset();
    is_panning_ = is_dragging_ = false;
    focus_.reset();
  }

  void put_pen_down(bool rubs_out) {
    if (!desk_.may_edit()) return;
    desk_.last_cell = nearest_in(desk_.drawing.plan().tiles.area(), cell_at(desk_.pointer));
    desk_.drawing.press(desk_.pointer, mouse_ ? grip / desk_.viewport.lens().zoom() : 0, rubs_out);
  }

  Transition lift_pen() {
    const Drawing::Wish wish = desk_.drawing.release();
    const std::optional<std::size_t> part = desk_.drawing.selected_part();
    if (wish == Drawing::Wish::none || !part) return {};
    return game::push(wish == Drawing::Wish::keys ? keys_screen(desk_, part) : text_screen(desk_, *part));
  }

  Transition press_control(std::size_t index) {
    const Control control = controls_of(desk_)[index];
    desk_.context.sounds.play(control.enabled ? audio::MenuSound::move : audio::MenuSound::back);
    if (desk_.drawing.is_holding()) desk_.drawing.cancel();
    return control.enabled ? control.deed() : Transition{};
  }

  // The mouse.

  /// How far a drag has gone past the edge of a view that has more to show.
  Vec2 overshoot() const {
    if (!is_dragging_ || !mouse_ || !desk_.drawing.is_busy() || desk_.viewport.is_fitted()) return {};
    return *mouse_ - nearest_in(grown(desk_.viewport.box(), -grip), *mouse_);
  }

  /// In cells, outwards.
  int side_moved() const {
    const double pulled = dot(mouse_.value_or(gripped_at_) - gripped_at_, *side_) / desk_.viewport.lens().zoom();
    return desk_.allowed_move(*side_, static_cast<int>(std::lround(pulled / physics::tile_size)));
  }

  void point_with_mouse() {
    desk_.pointer = desk_.viewport.lens().to_room(*mouse_);
    desk_.drawing.move(desk_.pointer);
  }

  Transition follow_mouse(const SDL_Event& event) {
    const bool is_motion = event.type == SDL_MOUSEMOTION;
    const Vec2 at =
        ui::place_of(is_motion ? SDL_Point{event.motion.x, event.motion.y} : SDL_Point{event.button.x, event.button.y},
                     desk_.context.graphics);
    if (is_panning_ && mouse_) desk_.viewport.pan(*mouse_ - at);
    mouse_ = at;
    if (is_dragging_ || contains(desk_.viewport.box(), at)) {
      focus_.reset();
      point_with_mouse();
    } else {
      const std::vector<Control> controls = controls_of(desk_);
      const auto under =
          std::ranges::find_if(controls, [&](const Control& control) { return contains(control.box, at); });
      focus_ = under != controls.end() ? std::optional(under - controls.begin()) : std::nullopt;
    }
    if (is_motion) return {};
    return event.type == SDL_MOUSEBUTTONDOWN ? press_mouse(event.button.button) : release_mouse();
  }

  Transition press_mouse(Uint8 button) {
    if (is_dragging_ || button > SDL_BUTTON_RIGHT) return {};
    if (!contains(desk_.viewport.box(), *mouse_))
      return focus_ && button == SDL_BUTTON_LEFT ? press_control(*focus_) : Transition{};
    is_dragging_ = true;
    gripped_at_ = *mouse_;
    is_panning_ = button == SDL_BUTTON_MIDDLE || (SDL_GetModState() & KMOD_SHIFT) != 0;
    if (is_panning_) return {};
    for (const Vec2 side : physics::directions) {
      if (!desk_.drawing.is_busy() && contains(physics::square(side_knob(desk_, side), 2 * grip - 2), *mouse_))
        side_ = side;
    }
    const bool is_on_room = desk_.drawing.plan().tiles.contains(cell_at(desk_.pointer));
    const bool may_start_outside = desk_.drawing.tool() == Tool::select || desk_.drawing.tool() == Tool::rectangle;
    if (!side_ && (is_on_room || may_start_outside)) put_pen_down(button == SDL_BUTTON_RIGHT);
    return {};
  }

  Transition release_mouse() {
    if (side_ && side_moved() != 0) desk_.move_side(*side_, side_moved());
    side_.reset();
    is_panning_ = false;
    return std::exchange(is_dragging_, false) ? lift_pen() : Transition{};
  }

  // The cursor.

  void step(Vec2 way) {
    mouse_.reset();
    if (!focus_) return desk_.point_at(neighbour(cell_at(desk_.pointer), way));
    std::vector<Box> boxes;
    for (const Control& control : controls_of(desk_)) boxes.push_back(control.box);
    focus_ = ui::neighbour_among(boxes, *focus_, way);
  }

  void toggle_bars() {
    const std::vector<Control> controls = controls_of(desk_);
    const auto in_hand = std::ranges::find(controls, materials()[desk_.drawing.material()].name, &Control::label);
    const bool was_there = focus_ && !mouse_;
    let_go();
    mouse_.reset();
    if (!was_there) focus_ = in_hand - controls.begin();
  }

  Transition use_pen(bool is_down, bool rubs_out) {
    if (!is_down) return is_dragging_ ? Transition{} : lift_pen();
    if (!focus_ || mouse_) {
      put_pen_down(rubs_out);
      return {};
    }
    const std::size_t index = *focus_;
    Transition next = press_control(index);
    if (controls_of(desk_)[index].is_chosen) focus_.reset();  // A tool or a tile is taken straight to the room.
    return next;
  }

  Transition follow_keyboard(const Input& input) {
    const SDL_KeyboardEvent& key = input.event.key;
    const bool is_down = key.type == SDL_KEYDOWN;
    const SDL_Scancode place = key.keysym.scancode;
    const input::Actions fixed = input::fixed_menu_actions({input::Control::Kind::key, place});
    if (const std::optional<input::Action> direction = ui::Repeater().react({.pressed = fixed}, now_)) {
      if (is_down)
        (key.keysym.mod & KMOD_SHIFT) != 0 ? desk_.viewport.pan(ui::way_of(*direction) * pan_step)
                                           : step(ui::way_of(*direction));
      return {};
    }
    if (place == SDL_SCANCODE_SPACE || place == SDL_SCANCODE_RETURN || place == SDL_SCANCODE_BACKSPACE) {
      const bool counts = key.repeat == 0 && (key.keysym.mod & KMOD_ALT) == 0;
      if (place == SDL_SCANCODE_BACKSPACE && is_down && (desk_.drawing.selection() || desk_.drawing.selected_part()))
        desk_.delete_selected();
      else if (counts)
        return use_pen(is_down, place == SDL_SCANCODE_BACKSPACE);
      return {};
    }
    if (!is_down) return {};
    const bool leaves_bars = place == SDL_SCANCODE_ESCAPE && focus_ && !mouse_;
    if (place != SDL_SCANCODE_TAB && !leaves_bars) return follow_key(desk_, input);
    if ((key.keysym.mod & KMOD_ALT) == 0) toggle_bars();
    return {};
  }

  Transition follow_pad(const Input& input) {
    if (const std::optional<input::Action> direction = repeater_.react(input.change, input.at)) {
      step(ui::way_of(*direction));
      return {};
    }
    if (input.event.type == SDL_CONTROLLERAXISMOTION) {
      follow_axis(desk_, input.event.caxis, axes_);
      return {};
    }
    mouse_.reset();
    const bool is_down = input.event.type == SDL_CONTROLLERBUTTONDOWN;
    const auto button = static_cast<SDL_GameControllerButton>(input.event.cbutton.button);
    if (button == SDL_CONTROLLER_BUTTON_A || button == SDL_CONTROLLER_BUTTON_X)
      return use_pen(is_down, button == SDL_CONTROLLER_BUTTON_X);
    if (!is_down) return {};
    if (button != SDL_CONTROLLER_BUTTON_Y && !(button == SDL_CONTROLLER_BUTTON_B && focus_))
      return follow_button(desk_, button);
    toggle_bars();
    return {};
  }

  Desk& desk_;

  Time now_{};

  std::optional<Vec2> mouse_;         ///< In design units. Nothing while the cursor is in use instead.
  std::optional<std::size_t> focus_;  ///< The control that the mouse is on, or the cursor.
  bool is_dragging_ = false;
  bool is_panning_ = false;
  Vec2 gripped_at_;
  std::optional<Vec2> side_;  ///< Of the room, while it is being moved.
  ui::Repeater repeater_;
  input::Axes axes_;
};

}  // namespace board

}  // namespace

game::ScreenPtr board_screen(Desk& desk) { return std::make_unique<board::BoardScreen>(desk); }

}  // namespace qs::workbench
