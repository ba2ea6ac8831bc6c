#pragma once

#include <map>
#include <string>
#include <vector>

namespace qs::storage {

inline constexpr int full_volume = 100;
inline constexpr int slowest_speed = 50;
inline constexpr int full_speed = 100;
inline constexpr int longest_window_side = 16384;

/// An action's name to the names of its controls. An action that is left out has its usual ones.
using BindingNames = std::map<std::string, std::vector<std::string>>;

struct Settings {
  int music_volume = 70;     ///< Per cent.
  int effects_volume = 100;  ///< Per cent.
  bool mute = false;
  bool fullscreen = false;
  bool maximised = false;
  int window_width = 0;  ///< As the player left it, when neither fullscreen nor maximised. 0 for the usual.
  int window_height = 0;

  int speed = full_speed;  ///< Per cent, from `slowest_speed`.
  bool no_unravelling = false;
  bool shake = true;
  bool flashes = true;
  bool backdrop_motion = true;
  bool high_contrast = false;
  bool turn_cue = true;
  bool race_ghost = true;
  bool rumble = true;
  bool queue_turns = false;  ///< A turn that is pressed too soon waits, and is not dropped.

  std::string practice_feel;  ///< A shipped feel's name. Empty for each room's own.
  std::string doll;           ///< Empty for the usual one.
  std::string trail;          ///< Likewise.
  BindingNames bindings;

  friend bool operator==(const Settings&, const Settings&) = default;
};

/// `theirs`, with each setting that `mine` has changed since `base`.
Settings merge(const Settings& base, const Settings& mine, Settings theirs);

}  // namespace qs::storage
