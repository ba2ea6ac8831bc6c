#include "quarterstitch/input/prompts.hpp"

#include <SDL_keyboard.h>
#include <SDL_version.h>
#include <fmt/core.h>

#include <array>
#include <optional>

namespace qs::input {
namespace {

struct ButtonNames {
  const char* usual;
  const char* playstation;
  const char* nintendo;
};

/// In the order of `SDL_GameControllerButton`. The face buttons go by position, and Nintendo labels them crosswise.
constexpr auto button_names = std::to_array<ButtonNames>({
    {"A", "Cross", "B"},
    {"B", "Circle", "A"},
    {"X", "Square", "Y"},
    {"Y", "Triangle", "X"},
    {"Back", "Share", "Minus"},
    {"Guide", "PS", "Home"},
    {"Start", "Options", "Plus"},
    {"LS", "L3", "LS"},
    {"RS", "R3", "RS"},
    {"LB", "L1", "L"},
    {"RB", "R1", "R"},
});
constexpr std::array dpad_names{"D-pad up", "D-pad down", "D-pad left", "D-pad right"};
constexpr ButtonNames left_trigger{"LT", "L2", "ZL"};
constexpr ButtonNames right_trigger{"RT", "R2", "ZR"};

std::string for_make(const ButtonNames& names, SDL_GameControllerType type) {
  switch (type) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return names.playstation;
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return names.nintendo;
    default: return names.usual;
  }
}

std::string key_name(SDL_Scancode place) {
  if (place == SDL_SCANCODE_ESCAPE) return "Esc";
  if (place == SDL_SCANCODE_RETURN) return "Enter";
  const std::string printed = SDL_GetKeyName(SDL_GetKeyFromScancode(place));
  return printed.empty() ? SDL_GetScancodeName(place) : printed;  // Dead keys have no name in a layout.
}

std::string mouse_name(int button) {
  if (button == SDL_BUTTON_LEFT) return "Click";
  return button == SDL_BUTTON_RIGHT ? "Right click" : fmt::format("Mouse {}", button);
}

std::string button_name(int button, SDL_GameControllerType type) {
  if (static_cast<std::size_t>(button) < button_names.size()) return for_make(button_names[button], type);
  const auto arm = static_cast<std::size_t>(button - SDL_CONTROLLER_BUTTON_DPAD_UP);
  return arm < dpad_names.size() ? dpad_names[arm] : fmt::format("Button {}", button);
}

std::string axis_name(int axis, bool plus, SDL_GameControllerType type) {
  switch (axis) {
    case SDL_CONTROLLER_AXIS_LEFTX: return plus ? "Stick right" : "Stick left";
    case SDL_CONTROLLER_AXIS_LEFTY: return plus ? "Stick down" : "Stick up";
    case SDL_CONTROLLER_AXIS_RIGHTX: return plus ? "Right stick right" : "Right stick left";
    case SDL_CONTROLLER_AXIS_RIGHTY: return plus ? "Right stick down" : "Right stick up";
    default: return for_make(axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? left_trigger : right_trigger, type);
  }
}

std::optional<Control> control_to_name(Action action, const Controls& controls) {
  std::optional<Control> on_other_device;
  for (const Binding& binding : controls.bindings()) {
    if (binding.action != action) continue;
    if (binding.control.device() == controls.device()) return binding.control;
    if (!on_other_device) on_other_device = binding.control;
  }
  return on_other_device;
}

}  // namespace

std::string name_of(Control control, SDL_GameControllerType pad_type) {
  switch (control.kind) {
    case Control::Kind::key: return key_name(static_cast<SDL_Scancode>(control.code));
    case Control::Kind::mouse_button: return mouse_name(control.code);
    case Control::Kind::pad_button: return button_name(control.code, pad_type);
    default: return axis_name(control.code, control.kind == Control::Kind::axis_plus, pad_type);
  }
}

std::string prompt_for(Action action, const Controls& controls) {
  const std::optional<Control> control = control_to_name(action, controls);
  return control ? name_of(*control, controls.pad_type()) : "(unbound)";
}

bool has_control(Action action, const Controls& controls) {
  const std::optional<Control> control = control_to_name(action, controls);
  return control && control->device() == controls.device();
}

std::string move_prompt(const Controls& controls) {
  const auto are = [&](Control left, Control right) {
    return control_to_name(Action::left, controls) == left && control_to_name(Action::right, controls) == right;
  };
  if (are({Control::Kind::key, SDL_SCANCODE_LEFT}, {Control::Kind::key, SDL_SCANCODE_RIGHT})) return "Arrows";
  if (are({Control::Kind::axis_minus, SDL_CONTROLLER_AXIS_LEFTX},
          {Control::Kind::axis_plus, SDL_CONTROLLER_AXIS_LEFTX}))
    return "Stick";
  return fmt::format("{} / {}", prompt_for(Action::left, controls), prompt_for(Action::right, controls));
}

}  // namespace qs::input
