#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "quarterstitch/audio/sound_player.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/game/playthrough.hpp"
#include "quarterstitch/game/profile.hpp"
#include "quarterstitch/game/timestep.hpp"
#include "quarterstitch/input/controls.hpp"
#include "quarterstitch/input/pointer.hpp"
#include "quarterstitch/render/thumbnails.hpp"

namespace qs::game {

/// Is told of each clear, on the tick that it happens.
using ClearListener = std::function<void(const Session&)>;

/// What every screen works with. It outlives them all.
struct Context {
  render::Graphics& graphics;
  render::Thumbnails& thumbnails;  ///< Not a screen's own, or leaving it would wait for the one being painted.
  audio::SoundPlayer& sounds;
  const input::Controls& controls;
  Playthrough& playthrough;  ///< It always has a room, and decides the music.
  Profile& profile;
  const formats::Campaign& campaign;  ///< The game's own, whatever is being played.
  const formats::DataFolder& data;
  ClearListener on_clear;  ///< Records the clear, if it is the player's own and the mode keeps records.

  /// Shows a message for a few seconds, over whichever screen is showing.
  std::function<void(std::string)> toast;

  /// Puts the profile's settings into effect: volumes, look, fullscreen and bindings.
  std::function<void()> apply_settings;

  std::optional<ClearResult> last_clear{};  ///< Nothing if the latest clear was not recorded.
  bool quitting = false;
};

class Screen;

/// The screen to show next, or null to stay.
using Successor = std::unique_ptr<Screen>;

/// Makes the screen that a sub-screen goes back to.
using Return = std::function<Successor(Time)>;

/// One thing that the window can show. It never switches screens itself: it returns its successor.
///
/// An event is offered to `on_event`, then `react`, then `point`, until one of them names a successor.
class Screen {
 public:
  virtual ~Screen() = default;

  virtual std::string_view name() const = 0;
  virtual Successor react(const input::Change& change, Time at) = 0;
  virtual void draw() = 0;

  /// The mouse, in design units. A frame follows.
  virtual Successor point(const input::Pointer& /*pointer*/, Time /*at*/) { return nullptr; }

  /// Every event, as it came.
  virtual Successor on_event(const SDL_Event& /*event*/, Time /*at*/) { return nullptr; }

  /// Whether the controls mean what they do in a menu, or in play.
  virtual input::Mode controls_mode() const { return input::Mode::menu; }

  /// While this is true, an event goes to `on_event` alone, means no action, and is followed by a frame.
  virtual bool takes_all_input() const { return false; }

  /// A still screen is drawn only after input, so the loop sleeps until there is an event. One more frame is drawn
  /// after a screen comes to rest.
  virtual bool is_still() const { return true; }

  /// False for the frame or two in which other threads paint what it cannot be shown without. The last picture stays.
  virtual bool can_be_drawn() { return true; }

  /// Whether a room is running in real time.
  virtual bool is_live() const { return false; }

  /// Whether the room shows with nothing laid over it.
  virtual bool shows_bare_room() const { return false; }

  /// Called before each frame, and a few times a second while the screen is still.
  virtual Successor update(Time /*now*/) { return nullptr; }
};

}  // namespace qs::game
