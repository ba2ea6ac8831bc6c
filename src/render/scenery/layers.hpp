#pragma once

#include "quarterstitch/render/scenery/scene.hpp"
#include "scenery/region.hpp"
#include "scenery/relief.hpp"

// The painters of a backdrop's layers. `origin` is where the top left of the layer's screen lies in the room.
namespace qs::render {

/// One block of a room's picture, and all that is needed to paint backdrop on it.
struct BackdropWork {
  Canvas& canvas;
  const Relief& relief;
  const Loom& loom;
  Colour shade;
};

/// For each column of a block, a height in px.
using Skyline = std::vector<double>;

/// The height of a band's edge.
double edge_at(const Band& band, Vec2 origin, double x);

/// These two leave out what is below `hidden_from`, since later bands cover it.
void paint_sky(const BackdropWork& work, const Sky& sky, Vec2 origin, const Skyline& hidden_from);
void paint_band(const BackdropWork& work, const Band& band, Vec2 origin, const Skyline& hidden_from);

/// No speck is sewn among the room's `parts`.
void paint_scatter(const BackdropWork& work, const Scatter& scatter, Vec2 origin, const Region& parts);

void paint_glow(const BackdropWork& work, const Glow& glow, Vec2 centre);

/// Calls `visit(index)` for each whole number of `step`s that lies from `low` to `high`.
template <class Visit>
void for_each_step(double low, double high, double step, Visit&& visit) {
  for (int index = -floor_to_int(-low / step); index * step <= high; ++index) visit(index);
}

}  // namespace qs::render
