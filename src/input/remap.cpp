#include "quarterstitch/input/remap.hpp"

#include <SDL_gamecontroller.h>

#include <algorithm>
#include <cstdlib>

namespace qs::input {
namespace {

using Outcome = Remapping::Outcome;

constexpr Actions only_in_play{Action::jump, Action::turn, Action::rewind, Action::hint, Action::look};
constexpr Actions only_in_menus{Action::confirm, Action::back};
constexpr int firm_push = SDL_JOYSTICK_AXIS_MAX * 2 / 3;

bool can_share(Action first, Action second) {
  if (Actions{first, second} == Actions{Action::pause, Action::back}) return true;  // Both leave the pause menu.
  return (only_in_play.has(first) && only_in_menus.has(second)) ||
         (only_in_play.has(second) && only_in_menus.has(first));
}

/// Gives a rival that has lost its last control one of those that were let go, if it can have one.
std::optional<Control> compensate(Bindings& bindings, Action rival, const std::vector<Control>& spare) {
  for (const Control control : spare) {
    if (is_reserved(control, rival) || rival_for(bindings, rival, control)) continue;
    bindings.push_back({rival, control});
    return control;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Control> controls_of(const Bindings& bindings, Action action, Device device) {
  std::vector<Control> controls;
  for (const Binding& binding : bindings) {
    if (binding.action == action && binding.control.device() == device) controls.push_back(binding.control);
  }
  return controls;
}

bool is_reserved(Control control, Action action) {
  const Actions fixed = fixed_menu_actions(control);
  if (fixed.has(action)) return false;
  if (fixed.has(Action::pause)) return true;
  const bool for_menus = only_in_menus.has(action) || action == Action::fullscreen;
  return for_menus && (!fixed.empty() || control.kind == Control::Kind::mouse_button);
}

std::optional<Action> rival_for(const Bindings& bindings, Action action, Control control) {
  for (const Binding& binding : bindings) {
    if (binding.control != control || binding.action == action || can_share(action, binding.action)) continue;
    // In a menu such a control has its fixed meaning alone, so there it is in nothing's way.
    const bool in_menu = only_in_menus.has(action) || only_in_menus.has(binding.action);
    if (!in_menu || fixed_menu_actions(control).empty()) return binding.action;
  }
  return std::nullopt;
}

bool is_stranded(const Bindings& bindings, Action action, Device device) {
  return !Actions{Action::hint, Action::look}.has(action) && controls_of(bindings, action, device).empty() &&
         !controls_of(default_bindings(), action, device).empty();
}

Bindings with_defaults(Bindings bindings, Device device) {
  std::erase_if(bindings, [&](const Binding& binding) { return binding.control.device() == device; });
  for (const Binding& binding : default_bindings()) {
    if (binding.control.device() == device) bindings.push_back(binding);
  }
  return bindings;
}

Remapping remap(const Bindings& bindings, Action action, Control control, bool keep_others) {
  if (is_reserved(control, action)) return {.outcome = Outcome::reserved, .bindings = bindings};
  const Device device = control.device();
  Remapping result{.bindings = bindings};
  std::erase_if(result.bindings, [&](const Binding& old) {
    return old.action == action && (keep_others ? old.control == control : old.control.device() == device);
  });
  result.bindings.insert(result.bindings.begin(), {action, control});

  while (const std::optional<Action> rival = rival_for(result.bindings, action, control)) {
    std::erase(result.bindings, Binding{*rival, control});
    if (is_stranded(result.bindings, *rival, device)) {
      const std::optional<Control> given = compensate(result.bindings, *rival, controls_of(bindings, action, device));
      if (!given) return {.outcome = Outcome::needed, .bindings = bindings, .rival = *rival};
      result.outcome = Outcome::swapped;
      result.rival = *rival;
      result.given = *given;
    } else if (result.outcome == Outcome::bound) {
      result.outcome = Outcome::taken;
      result.rival = *rival;
    }
  }
  return result;
}

std::optional<Control> control_pressed(const SDL_Event& event) {
  using Kind = Control::Kind;
  if (event.type == SDL_KEYDOWN && event.key.repeat == 0 && event.key.keysym.scancode != SDL_SCANCODE_UNKNOWN) {
    return Control{Kind::key, event.key.keysym.scancode};
  }
  if (event.type == SDL_MOUSEBUTTONDOWN) return Control{Kind::mouse_button, event.button.button};
  if (event.type == SDL_CONTROLLERBUTTONDOWN) return Control{Kind::pad_button, event.cbutton.button};
  if (event.type == SDL_CONTROLLERAXISMOTION && std::abs(event.caxis.value) > firm_push) {
    return Control{event.caxis.value < 0 ? Kind::axis_minus : Kind::axis_plus, event.caxis.axis};
  }
  return std::nullopt;
}

}  // namespace qs::input
