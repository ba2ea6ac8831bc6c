#pragma once

#include <filesystem>
#include <iosfwd>

#include "quarterstitch/game/window.hpp"

namespace qs::game {

/// Gives the window the game's icon. One that is missing or damaged is only a warning.
void set_icon(Window& window, const std::filesystem::path& assets, std::ostream& warnings);

}  // namespace qs::game
