#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "quarterstitch/audio/sound_player.hpp"
#include "quarterstitch/game/playthrough.hpp"
#include "quarterstitch/game/timestep.hpp"
#include "quarterstitch/input/controls.hpp"

namespace qs::game {

/// Is told of each clear, on the tick that it happens.
using ClearListener = std::function<void(const Session&)>;

/// What every screen works with. It outlives them all.
struct Context {
  render::Graphics& graphics;
  audio::SoundPlayer& sounds;
  const input::Controls& controls;
  Playthrough& playthrough;
  ClearListener on_clear;
  bool quitting = false;
};

class Screen;

/// The screen to show next, or null to stay.
using Successor = std::unique_ptr<Screen>;

/// One thing that the window can show. It never switches screens itself: it returns its successor.
class Screen {
 public:
  virtual ~Screen() = default;

  virtual std::string_view name() const = 0;
  virtual Successor react(const input::Change& change, Time at) = 0;
  virtual void draw() = 0;

  /// A still screen changes only in `react`, so the loop sleeps until there is an event.
  virtual bool is_still() const { return true; }

  /// Whether the room shows with nothing laid over it.
  virtual bool shows_bare_room() const { return false; }

  /// Called before each frame.
  virtual Successor update(Time /*now*/) { return nullptr; }
};

/// Carries on with the playthrough's room from where it is.
Successor play_screen(Context& context, Time now);
Successor pause_screen(Context& context);
Successor cleared_screen(Context& context);
Successor ending_screen(Context& context);

}  // namespace qs::game
