#pragma once

#include <SDL_events.h>

#include <optional>

#include "quarterstitch/game/profile.hpp"
#include "quarterstitch/game/timestep.hpp"
#include "quarterstitch/game/window.hpp"

namespace qs::game {

/// The game's manners on a desktop: the window's size is remembered, and in play the pointer hides and the screensaver
/// waits.
class Desktop {
 public:
  /// Shows the window as the player last left it. Both must outlive this.
  Desktop(Window& window, Profile& profile);
  ~Desktop() { remember_size(); }
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;

  void handle(const SDL_Event& event, Time at);

  /// Where play `needs_pointer`, as on the workbench, moving the mouse brings it back for a while.
  void update(Time now, bool is_playing, bool needs_pointer);

  void set_fullscreen(bool fullscreen);

 private:
  void remember_size();

  Window& window_;
  Profile& profile_;
  SDL_Point size_{};                  ///< As it was last remembered, or opened.
  std::optional<Time> size_settles_;  ///< A drag is saved once, when it ends.
  Time pointer_rests_{};
  bool has_focus_ = false;
};

}  // namespace qs::game
