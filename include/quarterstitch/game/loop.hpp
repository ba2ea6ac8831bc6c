#pragma once

#include <functional>

#include "quarterstitch/game/app.hpp"

namespace qs::game {

/// Where the frames go.
struct Display {
  std::function<int()> frame_rate;  ///< The most frames a second worth drawing.
  std::function<void()> present;    ///< With vsync, it waits for the next refresh.
};

/// The window must outlive it.
Display display_of(const Window& window);

/// Runs the app by the real clock until the player quits. Its times count from the call.
void run_loop(App& app, const Display& display);

}  // namespace qs::game
