#include "quarterstitch/render/paint.hpp"
#include "scenery/cloth.hpp"
#include "scenery/quilting.hpp"

namespace qs::render {
namespace {

// Neither size is a whole number of tiles, so the seams give no hint of the grid.
constexpr double patch_width = 131;
constexpr double patch_height = 127;
constexpr double width_play = 36;
constexpr double top_seam = -8;
constexpr int crosses_down = 10;
constexpr double cross_radius = 4.3;

/// Where the patch's left seam is. Each row is shifted, like bricks.
double seam_x(int column, int row) {
  return (column + 0.5 * (row & 1)) * patch_width + (white_noise(column, row) + white_noise(-1, row)) * width_play;
}

Box patch_box(int column, int row) {
  return {{seam_x(column, row), top_seam + row * patch_height},
          {seam_x(column + 1, row), top_seam + (row + 1) * patch_height}};
}

/// Calls `visit(box, column, row)` for every patch that could touch the bounds.
template <class Visit>
void for_each_patch(const Box& bounds, Visit&& visit) {
  const auto row_at = [](double y) { return floor_to_int((y - top_seam) / patch_height); };
  for (int row = row_at(bounds.min.y); row <= row_at(bounds.max.y); ++row) {
    for (int column = floor_to_int(bounds.min.x / patch_width) - 1; seam_x(column, row) < bounds.max.x; ++column) {
      visit(patch_box(column, row), column, row);
    }
  }
}

void fill_patch(const ClothWork& work, const Box& patch, const Fabric& fabric) {
  for_each_pixel(work.canvas.pixels_in(patch), [&](int x, int y) {
    if (work.relief.at(x, y).depth < binding_width - opaque_depth) return;
    work.canvas.at(x, y) = pack(work.loom.colour_at(fabric, x, y) * quilting(work.canvas.centre_of(x, y), patch));
  });
}

/// A seam is pressed open, so a pinked strip of the patch's face lies along each side of its back.
void fold_turnings(const ClothWork& work, const Box& patch, const Fabric& face) {
  constexpr double width = 9;
  constexpr double tooth = 9;
  for_each_pixel(work.canvas.pixels_in(patch), [&](int x, int y) {
    if (work.relief.at(x, y).depth < binding_width - opaque_depth) return;
    const Vec2 point = work.canvas.centre_of(x, y);
    const double across = std::min(point.x - patch.min.x, patch.max.x - point.x);
    const double down = std::min(point.y - patch.min.y, patch.max.y - point.y);
    if (std::min(across, down) > width + tooth) return;
    const auto past_cut = [&](double depth, double along) {
      return depth - width - std::abs(std::remainder(along, tooth));
    };
    const auto beyond = static_cast<float>(std::min(past_cut(across, point.y), past_cut(down, point.x)));
    blend(work.canvas.at(x, y), work.theme.shade, 0.3F * saturate(1 - beyond / 4));
    blend(work.canvas.at(x, y), work.loom.colour_at(face, x, y) * quilting(point, patch),
          saturate(0.5F - beyond * static_cast<float>(work.canvas.scale())));
  });
}

void sew_seam(const ClothWork& work, Vec2 from, Vec2 to) {
  const Thread thread{mix(work.theme.thread, work.theme.patchwork.front().colour, 0.35F), 1.5, 0.3F, work.theme.shade};
  const Box bounds = grown(work.canvas.bounds(), 2 * cross_radius);
  const int crosses = static_cast<int>(std::lround(length(to - from) / patch_height * crosses_down));
  for (int cross = 0; cross < crosses; ++cross) {
    const Vec2 centre = lerp(from, to, (cross + 0.5) / crosses);
    if (!contains(bounds, centre) || !work.walls.deep_in_patchwork(centre, binding_width)) continue;
    if (work.theme.is_wrong_side()) {
      // The back of a cross is a bar.
      const Vec2 half = Vec2{from.y - to.y, to.x - from.x} * (0.7 * cross_radius / length(to - from));
      uneven_stitch(work.canvas, centre - half, centre + half, thread);
    } else {
      cross_stitch(work.canvas, centre, cross_radius, thread);
    }
  }
}

}  // namespace

void paint_patchwork(const ClothWork& work) {
  const Box bounds = grown(work.canvas.bounds(), 2 * cross_radius);
  const std::vector<Fabric>& fabrics = work.theme.patchwork;
  const int count = static_cast<int>(fabrics.size());
  for_each_patch(bounds, [&](const Box& patch, int column, int row) {
    // With five fabrics, this stride keeps every patch unlike the six that it touches.
    const int turn = column + 3 * row - (row >> 1);
    const int fabric = (turn % count + count) % count;
    fill_patch(work, patch, fabrics[fabric]);
    if (work.theme.is_wrong_side()) fold_turnings(work, patch, work.theme.turnings.at(fabric));
  });
  for_each_patch(bounds, [&](const Box& patch, int, int) {
    sew_seam(work, patch.min, {patch.min.x, patch.max.y});
    sew_seam(work, patch.min, {patch.max.x, patch.min.y});
  });
}

}  // namespace qs::render
