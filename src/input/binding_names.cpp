#include "quarterstitch/input/binding_names.hpp"

#include <SDL_gamecontroller.h>
#include <SDL_keyboard.h>
#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <optional>
#include <utility>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/input/remap.hpp"

namespace qs::input {
namespace {

/// In the order of `Action`.
constexpr auto action_names =
    std::to_array<std::string_view>({"left", "right", "up", "down", "jump", "turn", "retry", "pause", "confirm", "back",
                                     "fullscreen", "rewind", "hint", "look"});
static_assert(action_names.size() == all_actions.size());

/// In the order of `Control::Kind`.
constexpr auto prefixes = std::to_array<std::string_view>({"key:", "mouse:", "pad:", "axis:-", "axis:+"});

constexpr int last_mouse_button = 255;

/// SDL has other names for these on Windows or macOS, and settings must read the same everywhere.
constexpr auto steady_names = std::to_array<std::pair<int, std::string_view>>({{SDL_SCANCODE_LALT, "Left Alt"},
                                                                               {SDL_SCANCODE_RALT, "Right Alt"},
                                                                               {SDL_SCANCODE_LGUI, "Left GUI"},
                                                                               {SDL_SCANCODE_RGUI, "Right GUI"}});

std::string key_name(int code) {
  for (const auto& [place, name] : steady_names) {
    if (place == code) return std::string(name);
  }
  return SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
}

std::string stored_name(Action action) { return std::string(action_names[static_cast<std::size_t>(action)]); }

/// -1 for anything but a number from 1 to `most`.
int number_in(std::string_view text, int most) {
  int number = 0;
  const char* const end = text.data() + text.size();
  return std::from_chars(text.data(), end, number).ptr == end && number >= 1 && number <= most ? number : -1;
}

/// Negative if there is none.
int code_of(Control::Kind kind, const std::string& name) {
  if (kind == Control::Kind::mouse_button) return number_in(name, last_mouse_button);
  if (kind == Control::Kind::pad_button) return SDL_GameControllerGetButtonFromString(name.c_str());
  if (kind != Control::Kind::key) {
    const SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(name.c_str());
    return kind == Control::Kind::axis_minus && axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? -1
                                                                                        : axis;  // Triggers only pull.
  }
  for (const auto& [place, steady] : steady_names) {
    if (lower_case(steady) == lower_case(name)) return place;
  }
  const SDL_Scancode place = SDL_GetScancodeFromName(name.c_str());
  if (place != SDL_SCANCODE_UNKNOWN) return place;
  return name.starts_with('#') ? number_in(name.substr(1), SDL_NUM_SCANCODES - 1) : -1;
}

std::optional<Control> control_named(const std::string& name) {
  for (std::size_t index = 0; index < prefixes.size(); ++index) {
    if (!name.starts_with(prefixes[index])) continue;
    const auto kind = static_cast<Control::Kind>(index);
    const int code = code_of(kind, name.substr(prefixes[index].size()));
    if (code >= 0) return Control{kind, code};
  }
  return std::nullopt;
}

std::string stored_name(Control control) {
  const std::string prefix(prefixes[static_cast<std::size_t>(control.kind)]);
  if (control.kind == Control::Kind::mouse_button) return prefix + std::to_string(control.code);
  if (control.kind == Control::Kind::key) {
    // Some keys have no name, and a few share one.
    const std::string name = key_name(control.code);
    return prefix + (code_of(Control::Kind::key, name) == control.code ? name : fmt::format("#{}", control.code));
  }
  const char* const name =
      control.kind == Control::Kind::pad_button
          ? SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(control.code))
          : SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(control.code));
  return prefix + (name == nullptr ? "" : name);
}

std::vector<std::string> names_for(const Bindings& bindings, Action action) {
  std::vector<std::string> names;
  for (const Device device : all_devices) {
    for (const Control control : controls_of(bindings, action, device)) names.push_back(stored_name(control));
  }
  return names;
}

struct Reading {
  Bindings bindings;
  std::vector<std::string> faults;

  void report(const std::string& action, const std::string& cause) {
    faults.push_back(fmt::format("settings.json, bindings.{}: {}", printable(action), cause));
  }

  void add(Action action, const std::string& name) {
    const std::optional<Control> control = control_named(name);
    const std::string quoted = '"' + printable(name) + '"';
    if (!control) {
      report(stored_name(action), fmt::format("{} is no key or button.", quoted));
    } else if (is_reserved(*control, action)) {
      report(stored_name(action), fmt::format("{} is kept for the menus.", quoted));
    } else if (const std::optional<Action> rival = rival_for(bindings, action, *control)) {
      report(stored_name(action), fmt::format("{} is taken by {}.", quoted, stored_name(*rival)));
    } else if (!actions_of(bindings, *control).has(action)) {
      bindings.push_back({action, *control});
    }
  }

  /// Gives the action those of its usual controls that are free. If that leaves it stranded, all go back to the usual.
  void fall_back(Action action, Device device) {
    for (const Control control : controls_of(default_bindings(), action, device)) {
      if (!rival_for(bindings, action, control)) bindings.push_back({action, control});
    }
    if (!is_stranded(bindings, action, device)) return;
    report(stored_name(action), "its controls are all taken, so every action has its usual ones.");
    bindings = with_defaults(bindings, device);
  }
};

Reading read(const BindingNames& names) {
  Reading reading;
  for (const auto& [name, controls] : names) {
    const auto* const known = std::find(action_names.begin(), action_names.end(), name);
    if (known == action_names.end()) {
      reading.report(name, "there is no such action.");
      continue;
    }
    for (const std::string& control : controls) reading.add(static_cast<Action>(known - action_names.begin()), control);
  }
  for (const Device device : all_devices) {
    for (const Action action : all_actions) {
      const bool usual = !names.contains(stored_name(action)) && controls_of(reading.bindings, action, device).empty();
      if (usual || is_stranded(reading.bindings, action, device)) reading.fall_back(action, device);
    }
  }
  return reading;
}

}  // namespace

BindingNames names_of(const Bindings& bindings) {
  const Bindings usual = default_bindings();
  BindingNames names;
  for (const Action action : all_actions) {
    std::vector<std::string> controls = names_for(bindings, action);
    if (controls != names_for(usual, action)) names[stored_name(action)] = std::move(controls);
  }
  return names;
}

Bindings bindings_from(const BindingNames& names) { return read(names).bindings; }

std::vector<std::string> faults_in(const BindingNames& names) { return read(names).faults; }

}  // namespace qs::input
