#include "quarterstitch/input/bindings.hpp"

#include <SDL_gamecontroller.h>
#include <SDL_mouse.h>
#include <SDL_scancode.h>

#include "quarterstitch/platform/process.hpp"

namespace qs::input {
namespace {

constexpr Control key(SDL_Scancode code) { return {Control::Kind::key, code}; }
constexpr Control mouse(int code) { return {Control::Kind::mouse_button, code}; }
constexpr Control pad(SDL_GameControllerButton code) { return {Control::Kind::pad_button, code}; }
constexpr Control minus(SDL_GameControllerAxis code) { return {Control::Kind::axis_minus, code}; }
constexpr Control plus(SDL_GameControllerAxis code) { return {Control::Kind::axis_plus, code}; }

}  // namespace

Bindings default_bindings() {
  Bindings bindings;
  const auto bind = [&](Action action, std::initializer_list<Control> controls) {
    for (const Control control : controls) bindings.push_back({action, control});
  };
  bind(Action::left, {key(SDL_SCANCODE_LEFT), key(SDL_SCANCODE_A), minus(SDL_CONTROLLER_AXIS_LEFTX),
                      pad(SDL_CONTROLLER_BUTTON_DPAD_LEFT)});
  bind(Action::right, {key(SDL_SCANCODE_RIGHT), key(SDL_SCANCODE_D), plus(SDL_CONTROLLER_AXIS_LEFTX),
                       pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT)});
  bind(Action::up, {key(SDL_SCANCODE_UP), key(SDL_SCANCODE_W), minus(SDL_CONTROLLER_AXIS_LEFTY),
                    pad(SDL_CONTROLLER_BUTTON_DPAD_UP)});
  bind(Action::down, {key(SDL_SCANCODE_DOWN), key(SDL_SCANCODE_S), plus(SDL_CONTROLLER_AXIS_LEFTY),
                      pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN)});
  bind(Action::jump, {key(SDL_SCANCODE_SPACE), key(SDL_SCANCODE_Z), pad(SDL_CONTROLLER_BUTTON_A)});
  bind(Action::turn, {key(SDL_SCANCODE_X)});
  if (!platform::has_sticky_shift()) bind(Action::turn, {key(SDL_SCANCODE_LSHIFT), key(SDL_SCANCODE_RSHIFT)});
  bind(Action::turn, {mouse(SDL_BUTTON_LEFT), pad(SDL_CONTROLLER_BUTTON_X), pad(SDL_CONTROLLER_BUTTON_B),
                      pad(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER), plus(SDL_CONTROLLER_AXIS_TRIGGERRIGHT)});
  bind(Action::retry, {key(SDL_SCANCODE_R), pad(SDL_CONTROLLER_BUTTON_Y)});
  bind(Action::pause, {key(SDL_SCANCODE_ESCAPE), pad(SDL_CONTROLLER_BUTTON_START)});
  bind(Action::confirm, {key(SDL_SCANCODE_SPACE), key(SDL_SCANCODE_RETURN), key(SDL_SCANCODE_KP_ENTER),
                         key(SDL_SCANCODE_Z), pad(SDL_CONTROLLER_BUTTON_A)});
  bind(Action::back, {key(SDL_SCANCODE_ESCAPE), pad(SDL_CONTROLLER_BUTTON_B)});
  bind(Action::fullscreen, {key(SDL_SCANCODE_F11)});
  bind(Action::rewind, {key(SDL_SCANCODE_C), key(SDL_SCANCODE_BACKSPACE), pad(SDL_CONTROLLER_BUTTON_LEFTSHOULDER),
                        plus(SDL_CONTROLLER_AXIS_TRIGGERLEFT)});
  bind(Action::hint, {key(SDL_SCANCODE_H), pad(SDL_CONTROLLER_BUTTON_BACK)});
  bind(Action::look, {key(SDL_SCANCODE_TAB), pad(SDL_CONTROLLER_BUTTON_RIGHTSTICK), plus(SDL_CONTROLLER_AXIS_RIGHTY)});
  return bindings;
}

Actions actions_of(const Bindings& bindings, Control control) {
  Actions actions;
  for (const Binding& binding : bindings) {
    if (binding.control == control) actions.add(binding.action);
  }
  return actions;
}

Actions fixed_menu_actions(Control control) {
  const auto is = [&](SDL_Scancode on_keyboard, SDL_GameControllerButton on_pad) {
    return control == key(on_keyboard) || control == pad(on_pad);
  };
  if (is(SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT)) return {Action::left};
  if (is(SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT)) return {Action::right};
  if (is(SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP)) return {Action::up};
  if (is(SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN)) return {Action::down};
  if (is(SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A)) return {Action::confirm};
  if (control == key(SDL_SCANCODE_ESCAPE)) return {Action::back, Action::pause};
  if (control == pad(SDL_CONTROLLER_BUTTON_B)) return {Action::back};
  return {};
}

}  // namespace qs::input
