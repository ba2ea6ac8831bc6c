#include "scenery/cloth.hpp"
#include "scenery/loose_end.hpp"

namespace qs::render {
namespace {

using physics::tile_size;

// In px.
constexpr double margin = 19;  // From the edge of a panel: clear of the running stitch.
constexpr double cross_spacing = 17;
constexpr double daisy_radius = 13;
constexpr double leaf_spacing = 6.5;

Thread floss(const Theme& theme, double width) {
  return {mix(theme.felt, theme.thread, 0.5F), width, 0.35F, theme.shade};
}

void sew_crosses(const ClothWork& work, Vec2 centre, Vec2 way, double reach) {
  const int each_side = static_cast<int>(reach / cross_spacing);
  for (int cross = -each_side; cross <= each_side; ++cross) {
    cross_stitch(work.canvas, centre + way * (cross * cross_spacing), 4, floss(work.theme, 1.7));
  }
}

/// A stem with pairs of leaves, from beside the daisy out to `reach`.
void sew_sprig(const ClothWork& work, Vec2 centre, Vec2 way, double reach) {
  constexpr double root = daisy_radius + 6;
  const int pairs = static_cast<int>((reach - root) / leaf_spacing);
  if (pairs < 1) return;
  stitch(work.canvas, centre + way * root, centre + way * reach, floss(work.theme, 1.8));
  for (int pair = 0; pair < pairs; ++pair) {
    const Vec2 node = centre + way * (root + (pair + 0.5) * leaf_spacing);
    for (const Vec2 side : {Vec2{-way.y, way.x}, Vec2{way.y, -way.x}}) {
      stitch(work.canvas, node + side, node + way * 4 + side * 6, floss(work.theme, 2.3));
    }
  }
}

/// The back of a daisy: threads that cross from petal to petal, and their end.
void sew_tangle(const ClothWork& work, Vec2 centre) {
  constexpr int floats = 7;
  Dice dice(centre);
  Vec2 from = centre + Vec2{daisy_radius, 0};
  for (int next = 1; next <= floats; ++next) {
    const Vec2 to = centre + heading(2.4 * next) * (daisy_radius * dice.between(0.8, 1.1));
    stitch(work.canvas, from, to, floss(work.theme, 2));
    from = to;
  }
  loose_end(work.canvas, centre, dice.between(0, 3), 2 * daisy_radius, floss(work.theme, 2));
}

}  // namespace

void paint_embroidery(const ClothWork& work) {
  for (const Panel& panel : work.walls.panels()) {
    const double half_length = std::max(panel.columns, panel.rows) * tile_size / 2;
    if (!overlaps(work.canvas.bounds(), box_around(panel.centre, panel.centre, half_length))) continue;
    const Vec2 way = panel.columns >= panel.rows ? Vec2{1, 0} : Vec2{0, 1};
    const double reach = half_length - margin;
    const bool is_narrow = std::min(panel.columns, panel.rows) == 1;
    if (work.theme.is_wrong_side()) {
      if (!is_narrow) sew_tangle(work, panel.centre);
      continue;
    }
    if (is_narrow) {
      sew_crosses(work, panel.centre, way, reach);
      continue;
    }
    daisy_stitch(work.canvas, panel.centre, daisy_radius, 8, floss(work.theme, 4.4), work.theme.lace);
    sew_sprig(work, panel.centre, way, reach);
    sew_sprig(work, panel.centre, -way, reach);
  }
}

}  // namespace qs::render
