#pragma once

#include <functional>

#include "quarterstitch/cli/command.hpp"
#include "quarterstitch/game/context.hpp"
#include "quarterstitch/game/screen.hpp"

namespace qs::cli {

/// Runs the game until it is quit. With no `first_screen`, it opens on the title.
Exit open_window(const Context& context, const std::function<game::ScreenPtr(game::Context&)>& first_screen = nullptr);

}  // namespace qs::cli
