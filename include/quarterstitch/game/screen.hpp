#pragma once

#include <SDL_events.h>

#include <chrono>
#include <cstddef>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "quarterstitch/game/timestep.hpp"
#include "quarterstitch/input/controls.hpp"
#include "quarterstitch/input/pointer.hpp"

namespace qs::game {

class Run;
class Screen;
class ScreenMenu;

using ScreenPtr = std::unique_ptr<Screen>;

/// One event, and what it means.
struct Input {
  SDL_Event event{};
  input::Change change{};
  std::optional<input::Pointer> pointer{};  ///< In design units.
  Time at{};

  /// Whether it is only the confirming press that closed the last screen, which must not start a room's clock.
  bool is_leftover() const { return event.type == SDL_FIRSTEVENT && has(input::Action::confirm); }

  /// Whether it presses any key or button, bound or not, but those that belong to the window or the desktop.
  bool is_any_key() const;

  /// The Latin letter, in lower case, of a key that is pressed; or 0. A layout with no such letters goes by place.
  char letter() const;

  /// The same, if Ctrl or Command is held with it.
  char shortcut() const;

  bool is_from_pad() const { return event.type >= SDL_CONTROLLERAXISMOTION && event.type <= SDL_CONTROLLERBUTTONUP; }

  bool has(input::Action pressed) const { return change.pressed.has(pressed); }
};

/// What a screen asks of the stack that it is on. By default, to stay; make any other with the functions below.
struct Transition {
  std::size_t pops = 0;  ///< The screen at the bottom is never popped.
  ScreenPtr pushed{};
  input::Change carried{};  ///< Handed to the screen that is then on top.

  explicit operator bool() const { return pops > 0 || pushed != nullptr; }
};

/// One thing that the window can show. Only the one on top of the stack is given input, updated and drawn.
class Screen {
 public:
  virtual ~Screen() = default;

  virtual std::string_view name() const = 0;
  virtual void draw() = 0;

  /// Called whenever it comes to the top: when it is pushed, and when it is uncovered.
  virtual Transition enter(Time /*now*/) { return {}; }

  /// Called when another is about to be pushed over it.
  virtual void on_covered() {}

  /// The menu that it has, if any. By default, the next three leave everything to that.
  virtual ScreenMenu* menu() { return nullptr; }

  virtual Transition handle(const Input& input);

  /// Called before each frame, and at least every `longest_sleep` while the screen is still.
  virtual Transition update(Time now);

  /// A still screen is drawn only after input, so the loop sleeps until there is an event. One more frame is drawn
  /// after a screen comes to rest.
  virtual bool is_still();

  /// By default, as often as SDL must wake to look for newly plugged pads.
  virtual std::chrono::milliseconds longest_sleep() const { return std::chrono::milliseconds{250}; }

  /// The run that it owns, if any. The screens above it may refer to that.
  virtual Run* run() const { return nullptr; }

  /// A run has begun above it, so it will not be seen for a long while.
  virtual void release_pictures() {}

  /// Whether the controls mean what they do in a menu, or in play.
  virtual input::Mode controls_mode() const { return input::Mode::menu; }

  /// While this is true, an event means no action, and is followed by a frame.
  virtual bool takes_all_input() const { return false; }

  /// Whether it has a use of its own for Ctrl+V, when that brings no room's code.
  virtual bool takes_pastes() const { return false; }

  /// Whether it is a card, to be drawn over the nearest screen below that is not.
  virtual bool is_overlay() const { return false; }

  /// False for the frame or two in which other threads paint what it cannot be shown without. The last picture stays.
  virtual bool can_be_drawn() { return true; }

  /// A tune of its own, to be played in place of the run's.
  virtual std::optional<std::string> tune() const { return std::nullopt; }

  /// Whether a room is running in real time.
  virtual bool is_live() const { return false; }
};

inline Transition push(ScreenPtr screen) { return {0, std::move(screen)}; }
inline Transition pop(std::size_t screens = 1) { return {screens}; }
inline Transition replace(ScreenPtr screen) { return {1, std::move(screen)}; }

/// Back to the screen at the bottom, and then perhaps on to another.
inline Transition unwind(ScreenPtr screen = nullptr) {
  return {std::numeric_limits<std::size_t>::max(), std::move(screen)};
}

/// The same transition, from that many screens further up.
inline Transition from_above(std::size_t screens, Transition next) {
  next.pops += screens;
  return next;
}

/// A deed that acts, and leaves the stack as it is.
template <class Act>
auto staying(Act act) {
  return [act] {
    act();
    return Transition{};
  };
}

}  // namespace qs::game
