#include "scenery/backdrop.hpp"

#include <limits>

namespace qs::render {
namespace {

constexpr double storey_shift = 467;  // px sideways for each screen of height, so that clouds do not line up.

/// A layer, placed in the room.
struct Placed {
  const Backdrop::SewnLayer* sewn;
  Vec2 origin;
  Skyline hidden_from;
  const Band* next_band = nullptr;
  Vec2 next_origin;
};

Canvas sew_prop(const Prop& prop, const Loom& loom) {
  if (prop.pieces.empty()) return {};
  double lift = 0;
  for (const Piece& piece : prop.pieces) lift = std::max(lift, piece.finish.lift);
  const double shadow_reach = 3.5 * lift;
  Canvas picture(pixels_covering(grown(prop.pieces.front().shape.view_box(), shadow_reach), loom.scale()),
                 loom.scale());
  for (const Piece& piece : prop.pieces)
    applique(picture, loom, piece.shape.mask(loom.scale()), piece.fabric, piece.finish);
  return picture;
}

std::vector<Backdrop::SewnLayer> sew(const std::vector<Layer>& layers, const Loom& loom) {
  std::vector<Backdrop::SewnLayer> sewn;
  for (const Layer& layer : layers) {
    const Prop* prop = std::get_if<Prop>(&layer);
    sewn.push_back({layer, prop != nullptr ? sew_prop(*prop, loom) : Canvas{}});
  }
  return sewn;
}

void paint_prop(const BackdropWork& work, const Prop& prop, const Placed& placed) {
  const Canvas& picture = placed.sewn->picture;
  const Box bounds = grown(work.canvas.bounds(), physics::tile_size);
  const Box extent = picture.bounds();
  const Vec2 first = placed.origin + prop.at;
  for_each_step(bounds.min.x - extent.max.x - first.x, bounds.max.x - extent.min.x - first.x, prop.every,
                [&](int copy) {
                  Vec2 place = first + Vec2{copy * prop.every, 0};
                  if (prop.standing && placed.next_band != nullptr) {
                    place.y = edge_at(*placed.next_band, placed.next_origin, place.x) + prop.at.y;
                  }
                  if (prop.hanger > 0) {
                    const Thread thread{prop.thread, 1.3, 0.15F, work.shade};
                    const Vec2 hook = place - Vec2{0, prop.hanger};
                    running_stitch(work.canvas, {hook, place}, 6, 3, thread);
                    cross_stitch(work.canvas, hook, 4, thread);
                  }
                  draw(work.canvas, picture, place);
                });
}

/// Tells each layer of the bands in front of it, and gives the skyline of them all.
Skyline look_ahead(std::vector<Placed>& layers, const Canvas& canvas) {
  Skyline skyline(canvas.width(), std::numeric_limits<double>::max());
  const Band* next_band = nullptr;
  Vec2 next_origin;
  for (auto placed = layers.rbegin(); placed != layers.rend(); ++placed) {
    placed->next_band = next_band;
    placed->next_origin = next_origin;
    const Band* band = std::get_if<Band>(&placed->sewn->layer);
    if (band == nullptr) continue;
    placed->hidden_from = skyline;
    next_band = band;
    next_origin = placed->origin;
    int x = canvas.area().x;
    for (double& height : skyline)
      height = std::min(height, edge_at(*band, placed->origin, canvas.centre_of(x++, 0).x));
  }
  return skyline;
}

}  // namespace

Backdrop::Backdrop(const Theme& theme, const Loom& loom)
    : sky_(theme.scene.sky), ground_(sew(theme.scene.ground, loom)), heights_(sew(theme.scene.heights, loom)) {}

void Backdrop::paint(const BackdropWork& work, Vec2 origin) const {
  // Storey 0 is the ground. A layer may reach into the storeys beside its own, and a band fills the one below.
  const auto storey_at = [&](double y) { return std::max(0, -floor_to_int((y - origin.y) / scene_size.y)); };
  const Box bounds = work.canvas.bounds();
  std::vector<Placed> layers;
  for (int storey = storey_at(bounds.min.y) + 2; storey >= std::max(0, storey_at(bounds.max.y) - 2); --storey) {
    for (const SewnLayer& sewn : storey == 0 ? ground_ : heights_) {
      layers.push_back({&sewn, origin + Vec2{storey_shift, -scene_size.y} * storey});
    }
  }

  paint_sky(work, sky_, origin, look_ahead(layers, work.canvas));
  for (const Placed& placed : layers) {
    const Layer& layer = placed.sewn->layer;
    if (const auto* band = std::get_if<Band>(&layer)) paint_band(work, *band, placed.origin, placed.hidden_from);
    if (const auto* prop = std::get_if<Prop>(&layer)) paint_prop(work, *prop, placed);
    if (const auto* scatter = std::get_if<Scatter>(&layer)) paint_scatter(work, *scatter, placed.origin);
    if (const auto* glow = std::get_if<Glow>(&layer)) paint_glow(work, *glow, placed.origin);
  }
}

}  // namespace qs::render
