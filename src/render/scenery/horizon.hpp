#pragma once

#include <cstdint>
#include <optional>

#include "quarterstitch/render/scenery/scene.hpp"

namespace qs::render {

/// The lie of one room's land: how high it is, how its bands roll, and the light on it. Storey 0 is the ground.
class Horizon {
 public:
  /// With no seed, it is as the scene was composed.
  Horizon(const Scene& scene, std::optional<std::uint32_t> seed);

  /// `layer` is the band's place in its list.
  Band shaped(Band band, int storey, std::size_t layer) const;

  /// The same for a scatter, which keeps to its band.
  Scatter shaped(Scatter scatter, int storey) const;

  Sky shaped(Sky sky) const;

  /// How far down the land has carried a point of the scene, in px.
  double drop_at(Vec2 point, int storey) const;

 private:
  std::optional<std::uint32_t> seed_;
  double drop_ = 0;
  Colour cast_;  ///< What its light adds to white.
  Wave swell_;   ///< One long wave that all the ground shares.
};

}  // namespace qs::render
