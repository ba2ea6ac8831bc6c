#pragma once

#include "quarterstitch/game/screen.hpp"

namespace qs::game {

/// A tool that lives on top of whichever screen is showing. It acts after that screen, and may name its successor.
class Extension {
 public:
  /// While there is an extension, the loop never sleeps longer than this between two calls of `update`.
  static constexpr std::chrono::milliseconds wake_interval{25};

  virtual ~Extension() = default;

  virtual Successor handle(const SDL_Event& event, Time at, Screen& screen) = 0;

  /// Called before each frame, and also while the screen is still.
  virtual Successor update(Time now, const Screen& screen) = 0;

  virtual void on_clear(const Session& session) = 0;
  virtual void draw(const Screen& screen) = 0;

  /// Whether it has changed the picture since it last drew.
  virtual bool wants_frame() const = 0;
};

using ExtensionMaker = std::function<std::unique_ptr<Extension>(Context&)>;

}  // namespace qs::game
