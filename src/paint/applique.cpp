#include "quarterstitch/paint/applique.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/paint/noise.hpp"

namespace qs::paint {
namespace {

constexpr Vec2 shadow_way{0.45, 1};
constexpr float fuzz = 2;  // How ragged a cut edge is.
constexpr double gap_per_stitch = 0.6;
constexpr double blur_reach = 2.5;  // In deviations.

/// The mask without its empty margins, which would only slow the blurs.
Mask trimmed(const Mask& mask) {
  const PixelRect area = mask.area();
  int left = area.right();
  int top = area.bottom();
  int right = area.x;
  int bottom = area.y;
  for_each_pixel(area, [&](int x, int y) {
    if (mask.at(x, y) == 0) return;
    left = std::min(left, x);
    top = std::min(top, y);
    right = std::max(right, x + 1);
    bottom = y + 1;
  });
  Mask result({left, top, right - left, bottom - top}, mask.scale());
  result.copy_from(mask);
  return result;
}

/// A shape, with the blurs of it that give its padding and its shadow.
struct Cutting {
  Cutting(Mask shape, const Finish& finish)
      : cut(std::move(shape)),
        padding(blurred(cut, finish.puff)),
        shadow(finish.shadow <= 0           ? Mask()
               : finish.lift == finish.puff ? padding
                                            : blurred(cut, finish.lift)) {}

  Mask cut;
  Mask padding;
  Mask shadow;
};

/// Sews the canvas's pixel at `x`, `y` as the cutting is at `column`, `row`.
void sew_pixel(Canvas& canvas, int x, int y, const Cutting& cutting, int column, int row, const Loom& loom,
               const Fabric& fabric, const Finish& finish) {
  const float cover = from_byte(cutting.cut.at_or(column, row, 0));
  if (cover == 0) return;
  const auto height = [&](int across, int down) {
    return from_byte(cutting.padding.at_or(column + across, row + down, 0));
  };
  const auto steepness = static_cast<float>(finish.puff * cutting.cut.scale() * 1.25);
  const float slope = (height(1, 0) - height(-1, 0)) * 0.45F + (height(0, 1) - height(0, -1)) * 0.9F;
  const float light = finish.relief * (slope * steepness - (1 - height(0, 0)) * 0.55F);
  const float fraying =
      fabric.weave == Weave::smooth || cover == 1 ? 0 : white_noise(x, y) * fuzz * cover * (1 - cover);
  blend(canvas.at(x, y), lit(loom.colour_at(fabric, x, y), light, finish.shade), saturate(cover + fraying));
}

/// One axis of a box whose middle is left out, since every row or column there is like the next.
struct Pleat {
  int fold = 0;   ///< The pixel that stands for the middle.
  int slack = 0;  ///< How many more there are like it.

  /// `reach` is how far in from each end, in px, the box is not yet like its middle.
  static Pleat of(double min, double max, double reach, double scale) {
    const int fold = floor_to_int((min + reach) * scale);
    return {fold, std::max(0, floor_to_int((max - reach) * scale) - fold)};
  }

  int folded(int pixel) const { return pixel - std::clamp(pixel - fold, 0, slack); }
};

/// Clockwise from the top left, and closed.
}  // namespace

Path rounded_outline(const Box& box, double radius) {
  constexpr int steps = 6;  // Round each corner.
  constexpr double quarter = std::numbers::pi / 2;
  const Box centres = box_around(box.min, box.max, -radius);
  const std::array corners{centres.min, Vec2{centres.max.x, centres.min.y}, centres.max,
                           Vec2{centres.min.x, centres.max.y}};
  Path path;
  for (int corner = 0; corner < 4; ++corner) {
    for (int step = 0; step <= steps; ++step) {
      path.push_back(corners[corner] + heading((corner + 2 + 1.0 * step / steps) * quarter) * radius);
    }
  }
  path.push_back(path.front());
  return path;
}

void applique_box(Canvas& canvas, const Loom& loom, const Box& box, double radius, const Fabric& fabric,
                  const Finish& finish) {
  const double scale = canvas.scale();
  const Vec2 size = box.max - box.min;
  radius = std::min({radius, size.x / 2, size.y / 2});
  const double reach = radius + blur_reach * std::max(finish.puff, finish.lift) + 3 / scale;
  const Pleat across = Pleat::of(box.min.x, box.max.x, reach, scale);
  const Pleat down = Pleat::of(box.min.y, box.max.y, reach, scale);
  const Box pleated{box.min, box.max - Vec2{across.slack / scale, down.slack / scale}};
  const Cutting cutting(rounded_box_mask(pleated, radius, scale), finish);

  const Vec2 fall = shadow_way * (finish.lift * scale);
  const auto shadow_x = static_cast<int>(std::lround(fall.x));
  const auto shadow_y = static_cast<int>(std::lround(fall.y));
  const PixelRect flat = pixels_covering(box_around(box.min, box.max, -reach), scale);
  const bool has_flat = across.slack > 0 && down.slack > 0;
  for_each_pixel(canvas.pixels_in(box_around(box.min, box.max, (blur_reach + 1) * finish.lift + 3 / scale)),
                 [&](int x, int y) {
                   if (has_flat && flat.contains(x, y)) {
                     canvas.at(x, y) = pack(loom.colour_at(fabric, x, y));
                     return;
                   }
                   const int column = across.folded(x);
                   const int row = down.folded(y);
                   if (cutting.cut.at_or(column, row, 0) < 255) {
                     const float shadow =
                         from_byte(cutting.shadow.at_or(across.folded(x - shadow_x), down.folded(y - shadow_y), 0));
                     blend(canvas.at(x, y), finish.shade, shadow * finish.shadow);
                   }
                   sew_pixel(canvas, x, y, cutting, column, row, loom, fabric, finish);
                 });

  if (finish.inset <= 0 || 2 * finish.inset >= std::min(size.x, size.y)) return;
  const Path seam = rounded_outline(box_around(box.min, box.max, -finish.inset), std::max(radius - finish.inset, 1.0));
  running_stitch(canvas, seam, finish.stitch_length, finish.stitch_length * gap_per_stitch, finish.thread);
}

void applique(Canvas& canvas, const Loom& loom, const Mask& shape, const Fabric& fabric, const Finish& finish) {
  const Cutting cutting(trimmed(shape), finish);
  const Mask& cut = cutting.cut;
  if (cut.area().empty()) return;

  fill(canvas, cutting.shadow, finish.shade, finish.shadow, shadow_way * finish.lift);
  for_each_pixel(intersection(canvas.area(), cut.area()),
                 [&](int x, int y) { sew_pixel(canvas, x, y, cutting, x, y, loom, fabric, finish); });

  if (finish.inset <= 0) return;
  for (const Path& contour : inset_contours(cut, finish.inset)) {
    running_stitch(canvas, contour, finish.stitch_length, finish.stitch_length * gap_per_stitch, finish.thread);
  }
}

}  // namespace qs::paint
