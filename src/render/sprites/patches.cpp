#include "sprites/patches.hpp"

#include <cmath>

#include "quarterstitch/render/paint/applique.hpp"

namespace qs::render {
namespace {

constexpr double shadow_room = 22;  // px
constexpr double binding_width = 18;

constexpr Fabric linen{.colour = rgb(0xfaefd6), .weave = Weave::linen, .grain = 0.55F};
constexpr Fabric felt{.colour = rgb(0x25786f), .grain = 1.2F};

constexpr Thread tan_thread{.colour = rgb(0xc08a5a), .width = 1.2, .shadow = 0.2F};
constexpr Finish label_finish{
    .shadow = 0.6F, .relief = 0.16F, .inset = 3.5, .thread = tan_thread, .stitch_length = 4.5};
constexpr Finish sign_finish{
    .lift = 1.2, .shadow = 0.25F, .relief = 0.1F, .inset = 4, .thread = tan_thread, .stitch_length = 5};
constexpr Finish binding_finish{.lift = 5,
                                .shadow = 0.55F,
                                .puff = 3,
                                .inset = binding_width / 2,
                                .thread = {.colour = rgb(0xfbefd2), .width = 2.6},
                                .stitch_length = 10};
constexpr Finish lining_finish{
    .lift = 1.5, .shadow = 0.6F, .puff = 3, .relief = 0.14F, .inset = 7, .thread = tan_thread};

Canvas paint_patch(const Loom& loom, Backing backing, Vec2 size) {
  const auto box = [&](double margin) { return box_around(size * -0.5, size * 0.5, margin); };
  Canvas canvas(pixels_covering(box(shadow_room), loom.scale()), loom.scale());
  const auto sew_on = [&](double inset, double radius, const Fabric& fabric, const Finish& finish) {
    applique(canvas, loom, rounded_box_mask(box(-inset), radius, loom.scale()), fabric, finish);
  };
  if (backing == Backing::panel) {
    sew_on(0, 24, felt, binding_finish);
    sew_on(binding_width, 10, linen, lining_finish);
  } else {
    sew_on(0, 5, linen, backing == Backing::label ? label_finish : sign_finish);
  }
  return canvas;
}

}  // namespace

const Sprite& patch(Workshop& workshop, Backing backing, Vec2 size) {
  // Even sizes put both edges on whole pixels.
  const SDL_Point half = workshop.pixel(size * 0.5);
  const std::string key = "patch " + std::to_string(static_cast<int>(backing)) + " " + std::to_string(half.x) + " " +
                          std::to_string(half.y);
  return workshop.keep(key, [&] {
    return paint_patch(workshop.loom(), backing, Vec2{2.0 * half.x, 2.0 * half.y} * (1 / workshop.loom().scale()));
  });
}

}  // namespace qs::render
