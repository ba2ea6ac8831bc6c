#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "editor/desk.hpp"
#include "quarterstitch/game/screen_menu.hpp"

// The editor's tools, palette and status, round the room.

namespace qs::workbench {

struct Control {
  physics::Box box;
  std::string label;
  std::string icon;  ///< In place of the label, if it has one.
  std::string tip;
  game::Deed deed;
  bool is_chosen = false;
  bool enabled = true;
};

/// As they are just now.
std::vector<Control> controls_of(Desk& desk);

/// `focus` is a place in `controls`. `hint` is shown unless there is a notice.
void draw_bars(Desk& desk, std::span<const Control> controls, std::optional<std::size_t> focus,
               const std::string& hint);

}  // namespace qs::workbench
