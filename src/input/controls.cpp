#include "quarterstitch/input/controls.hpp"

#include <algorithm>
#include <utility>

namespace qs::input {

namespace {

/// The desktop's own key for fullscreen, whatever is bound.
bool is_alt_enter(const SDL_KeyboardEvent& key) {
  const bool is_enter = key.keysym.scancode == SDL_SCANCODE_RETURN || key.keysym.scancode == SDL_SCANCODE_KP_ENTER;
  return key.type == SDL_KEYDOWN && is_enter && (key.keysym.mod & KMOD_ALT) != 0;
}

}  // namespace

Controls::Controls(Bindings bindings) : bindings_(std::move(bindings)) {}

Change Controls::handle(const SDL_Event& event, Mode mode) {
  mode_ = mode;
  const Actions before = held();
  if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
    holds_.clear();
    return {.pressed = {}, .released = before, .interrupted = true};
  }
  const bool loses_pad = event.type == SDL_CONTROLLERDEVICEREMOVED && event.cdevice.which == last_used_;
  const Actions pressed = apply(event);
  const Actions held_throughout = held().without(pressed);
  return {.pressed = pressed, .released = before.without(held_throughout), .interrupted = loses_pad};
}

Actions Controls::held() const {
  Actions actions;
  for (const Hold& hold : holds_) actions = actions | hold.actions;
  return actions;
}

SDL_GameControllerType Controls::pad_type() const {
  const auto pad = pads_.find(last_used_);
  return pad == pads_.end() ? SDL_CONTROLLER_TYPE_UNKNOWN : SDL_GameControllerGetType(pad->second.handle.get());
}

void Controls::rumble(const Rumble& rumble) const {
  const auto pad = pads_.find(last_used_);
  if (pad == pads_.end()) return;
  const auto level = [](double share) { return static_cast<Uint16>(share * SDL_MAX_UINT16); };
  SDL_GameControllerRumble(pad->second.handle.get(), level(rumble.heavy), level(rumble.light),
                           static_cast<Uint32>(rumble.length.count()));
}

Actions Controls::apply(const SDL_Event& event) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      if (event.key.repeat != 0) return {};
      if (is_alt_enter(event.key)) return {Action::fullscreen};
      return set(keyboard, {Control::Kind::key, event.key.keysym.scancode}, event.type == SDL_KEYDOWN);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      return set(keyboard, {Control::Kind::mouse_button, event.button.button}, event.type == SDL_MOUSEBUTTONDOWN);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      return set(event.cbutton.which, {Control::Kind::pad_button, event.cbutton.button},
                 event.type == SDL_CONTROLLERBUTTONDOWN);
    case SDL_CONTROLLERAXISMOTION: return move_axis(event.caxis);
    case SDL_CONTROLLERDEVICEADDED: plug_in(event.cdevice.which); return {};
    case SDL_CONTROLLERDEVICEREMOVED: unplug(event.cdevice.which); return {};
    default: return {};
  }
}

Actions Controls::set(Source source, Control control, bool down) {
  const auto is_this = [&](const Hold& hold) { return hold.source == source && hold.control == control; };
  if (!down) {
    std::erase_if(holds_, is_this);
    return {};
  }
  if (std::any_of(holds_.begin(), holds_.end(), is_this)) return {};
  const Actions pressed = meaning_of(control);
  holds_.push_back({source, control, pressed});
  if (!pressed.empty() || control.kind == Control::Kind::mouse_button) last_used_ = source;
  return pressed;
}

Actions Controls::meaning_of(Control control) const {
  if (mode_ == Mode::menu && control.kind == Control::Kind::mouse_button) return {};
  const Actions fixed = fixed_menu_actions(control);
  if (!fixed.empty() && (mode_ == Mode::menu || fixed.has(Action::pause))) return fixed;
  return actions_of(bindings_, control);
}

Actions Controls::move_axis(const SDL_ControllerAxisEvent& motion) {
  if (motion.axis >= SDL_CONTROLLER_AXIS_MAX) return {};
  Axes& axes = pads_[motion.which].axes;
  axes.move(static_cast<SDL_GameControllerAxis>(motion.axis), 1.0 * motion.value / SDL_JOYSTICK_AXIS_MAX);

  Actions pressed;
  for (int axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; ++axis) {
    const int direction = axes.direction(static_cast<SDL_GameControllerAxis>(axis));
    pressed = pressed | set(motion.which, {Control::Kind::axis_minus, axis}, direction < 0);
    pressed = pressed | set(motion.which, {Control::Kind::axis_plus, axis}, direction > 0);
  }
  return pressed;
}

void Controls::plug_in(int device_index) {
  SDL_GameController* const pad = SDL_GameControllerOpen(device_index);
  if (pad == nullptr) return;  // It has gone again already.
  pads_[SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad))].handle.reset(pad);
}

void Controls::unplug(Source pad) {
  std::erase_if(holds_, [&](const Hold& hold) { return hold.source == pad; });
  pads_.erase(pad);
  if (last_used_ == pad) last_used_ = keyboard;
}

}  // namespace qs::input
