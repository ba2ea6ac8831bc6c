#include "scenery/layers.hpp"
#include "scenery/markings.hpp"

namespace qs::render {
namespace {

constexpr double tape_reach = 7.5;   // px each side of the teeth
constexpr double tooth_pitch = 3.5;  // px
constexpr Fabric tape{.colour = rgb(0x7f9c94), .weave = Weave::twill};
constexpr float tape_opacity = 0.7F;  // Sheer, so that it does not look like something to stand on.
constexpr Thread tooth{.colour = rgb(0xf0ead8), .width = 2, .shadow = 0.5F};

void lay_tape(const ClothWork& work, const Hoop& leg, double span) {
  Canvas& canvas = work.canvas;
  for_each_pixel(canvas.pixels_in(box_around(leg.origin, leg.at({span, 0}), tape_reach + 1)), [&](int x, int y) {
    const Vec2 place = canvas.centre_of(x, y) - leg.origin;
    const double away = length(place - leg.along * std::clamp(dot(place, leg.along), 0.0, span));
    const float cover = saturate(static_cast<float>((tape_reach - away) * canvas.scale() + 0.5));
    if (cover > 0) blend(canvas.at(x, y), work.loom.colour_at(tape, x, y), cover * tape_opacity);
  });
}

}  // namespace

void paint_track(const ClothWork& work, const Path& track) {
  for (std::size_t stop = 1; stop < track.size(); ++stop) {
    const Vec2 way = track[stop] - track[stop - 1];
    const double span = length(way);
    if (span == 0) continue;
    const Hoop leg{work.canvas, track[stop - 1], way * (1 / span)};
    lay_tape(work, leg, span);
    for_each_step(0, span, tooth_pitch, [&](int index) {
      const double side = index % 2 == 0 ? 1 : -1;
      leg.sew({index * tooth_pitch, -0.5 * side}, {index * tooth_pitch, 3 * side}, tooth);
    });
  }
}

}  // namespace qs::render
