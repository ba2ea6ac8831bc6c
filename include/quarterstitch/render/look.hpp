#pragma once

#include <string>

namespace qs::render {

/// The player's choices about how things are drawn. None of them changes the play.
struct Look {
  bool shake = true;            ///< The view trembles when the runner unravels, and parts rattle.
  bool flashes = true;          ///< Bright rings and glints, and the ripple of a turn.
  bool backdrop_motion = true;  ///< Weather drifts, views zoom and dolls dance. Without it they stand still, or cut.
  bool high_contrast = false;   ///< A flat, quiet backdrop, and cloth with a strong edge.
  bool turn_cue = true;         ///< Beside the runner: which way the next turn will pull.
  std::string doll;             ///< The runner's looks, by name. Empty for the usual ones.
  std::string trail;            ///< The thread behind the runner, likewise.

  bool operator==(const Look&) const = default;
};

}  // namespace qs::render
