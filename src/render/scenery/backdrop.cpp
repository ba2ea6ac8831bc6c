#include "scenery/backdrop.hpp"

#include <limits>

namespace qs::render {
namespace {

/// A layer of one storey.
struct Placed {
  int storey = 0;
  std::size_t layer = 0;
  std::optional<Band> band;
  Skyline hidden_from;
};

/// With its shadow, about its origin.
Box extent_of(const Prop& prop, double cut) {
  double lift = 0;
  for (const Piece& piece : prop.pieces) lift = std::max(lift, piece.finish.lift);
  const Box& box = prop.pieces.front().shape.view_box();
  return grown({box.min * cut, box.max * cut}, 3.5 * lift);
}

Canvas sew_prop(const Prop& prop, double cut, const Loom& loom) {
  Canvas picture(pixels_covering(extent_of(prop, cut), loom.scale()), loom.scale());
  for (const Piece& piece : prop.pieces)
    applique(picture, loom, piece.shape.stretched(cut, cut).mask(loom.scale()), piece.fabric, piece.finish);
  return picture;
}

/// Tells each band of those in front of it, and gives the skyline of them all.
Skyline look_ahead(std::vector<Placed>& layers, const Layout& layout, const Canvas& canvas) {
  Skyline skyline(canvas.width(), std::numeric_limits<double>::max());
  for (auto placed = layers.rbegin(); placed != layers.rend(); ++placed) {
    if (!placed->band) continue;
    placed->hidden_from = skyline;
    const Vec2 origin = layout.origin_of(placed->storey);
    int x = canvas.area().x;
    for (double& height : skyline)
      height = std::min(height, edge_at(*placed->band, origin, canvas.centre_of(x++, 0).x));
  }
  return skyline;
}

}  // namespace

void Backdrop::paint_prop(const BackdropWork& work, const Prop& prop, const Spot& spot, Sewn& sewn) {
  if (prop.pieces.empty()) return;
  const Box bounds = grown(work.canvas.bounds(), 2 / work.canvas.scale());
  const Vec2 hook = spot.at - Vec2{0, spot.hanger};
  if (spot.hanger > 0 && overlaps(bounds, box_around(hook, spot.at, physics::tile_size))) {
    const Thread thread{prop.thread, 1.3, 0.15F, work.shade};
    running_stitch(work.canvas, {hook, spot.at}, 6, 3, thread);
    cross_stitch(work.canvas, hook, 4, thread);
  }
  const Box extent = extent_of(prop, prop_cuts[spot.cut]);
  if (!overlaps(bounds, Box{spot.at + extent.min, spot.at + extent.max})) return;
  std::call_once(sewn.once, [&] { sewn.picture = sew_prop(prop, prop_cuts[spot.cut], work.loom); });
  draw(work.canvas, sewn.picture, spot.at);
}

void Backdrop::paint(const BackdropWork& work, const Scene& scene, const Layout& layout) const {
  // A layer may reach into the storeys beside its own, and a band fills the one below.
  const Vec2 ground = layout.origin_of(0);
  const auto storey_at = [&](double y) { return std::max(0, -floor_to_int((y - ground.y) / scene_size.y)); };
  const Box bounds = work.canvas.bounds();
  std::vector<Placed> layers;
  for (int storey = storey_at(bounds.min.y) + 2; storey >= std::max(0, storey_at(bounds.max.y) - 2); --storey) {
    for (std::size_t layer = 0; layer < layers_of(scene, storey).size(); ++layer) {
      Placed& placed = layers.emplace_back(Placed{storey, layer});
      if (const auto* band = std::get_if<Band>(&layers_of(scene, storey)[layer]))
        placed.band = layout.horizon().shaped(*band, storey, layer);
    }
  }

  paint_sky(work, layout.horizon().shaped(scene.sky), ground, look_ahead(layers, layout, work.canvas));
  for (const auto& [storey, index, band, hidden_from] : layers) {
    const Layer& layer = layers_of(scene, storey)[index];
    if (band) paint_band(work, *band, layout.origin_of(storey), hidden_from);
    if (const auto* scatter = std::get_if<Scatter>(&layer))
      paint_scatter(work, layout.horizon().shaped(*scatter, storey), layout.origin_of(storey), layout.parts());
    for (const Spot& spot : layout.spots(storey, index)) {
      if (const auto* glow = std::get_if<Glow>(&layer)) paint_glow(work, *glow, spot.at);
      if (const auto* prop = std::get_if<Prop>(&layer))
        paint_prop(work, *prop, spot, (storey == 0 ? ground_ : heights_)[index][spot.cut]);
    }
  }
}

}  // namespace qs::render
