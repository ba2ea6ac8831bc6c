#include "quarterstitch/render/paint/applique.hpp"

#include "quarterstitch/render/paint/noise.hpp"

namespace qs::render {
namespace {

constexpr Vec2 shadow_way{0.45, 1};
constexpr float fuzz = 2;  // How ragged a cut edge is.
constexpr double gap_per_stitch = 0.6;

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

}  // namespace

void applique(Canvas& canvas, const Loom& loom, const Mask& shape, const Fabric& fabric, const Finish& finish) {
  const Mask cut = trimmed(shape);
  if (cut.area().empty()) return;
  const Mask padding = blurred(cut, finish.puff);
  if (finish.shadow > 0) {
    fill(canvas, finish.lift == finish.puff ? padding : blurred(cut, finish.lift), finish.shade, finish.shadow,
         shadow_way * finish.lift);
  }

  const auto height = [&](int x, int y) { return from_byte(padding.at_or(x, y, 0)); };
  const auto steepness = static_cast<float>(finish.puff * cut.scale() * 1.25);
  for_each_pixel(intersection(canvas.area(), cut.area()), [&](int x, int y) {
    if (cut.at(x, y) == 0) return;
    const float cover = from_byte(cut.at(x, y));
    const float slope = (height(x + 1, y) - height(x - 1, y)) * 0.45F + (height(x, y + 1) - height(x, y - 1)) * 0.9F;
    const float light = finish.relief * (slope * steepness - (1 - height(x, y)) * 0.55F);
    const float fraying = fabric.weave == Weave::smooth ? 0 : white_noise(x, y) * fuzz * cover * (1 - cover);
    blend(canvas.at(x, y), lit(loom.colour_at(fabric, x, y), light, finish.shade), saturate(cover + fraying));
  });

  if (finish.inset <= 0) return;
  for (const Path& contour : inset_contours(cut, finish.inset)) {
    running_stitch(canvas, contour, finish.stitch_length, finish.stitch_length * gap_per_stitch, finish.thread);
  }
}

}  // namespace qs::render
