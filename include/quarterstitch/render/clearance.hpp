#pragma once

#include <vector>

#include "quarterstitch/physics/box.hpp"

namespace qs::render {

/// Where labels may go over a room in play. Places are in design units from the output's top left.
struct Clearance {
  enum class Freedom : bool {
    along_the_edges,  ///< Its own edge, top or bottom, before the other. Not where the room scrolls: it would hop
                      ///< about.
    anywhere,
  };

  physics::Vec2 output;
  bool scrolls = false;
  std::vector<physics::Box> fixed{};    ///< Hazards, parts and signs in view, and the labels placed so far.
  std::vector<physics::Box> passing{};  ///< All that is in view just now, the runner included.

  /// Finds a label the place nearest its `home` that covers nothing `fixed`, or else its home, and keeps it.
  physics::Box take(const physics::Box& home, Freedom freedom);

  /// Whether a label there would hide something, and should fade.
  bool hides(const physics::Box& box) const;
};

}  // namespace qs::render
