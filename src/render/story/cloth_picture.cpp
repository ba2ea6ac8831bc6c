#include "story/cloth_picture.hpp"

#include <algorithm>
#include <array>

namespace qs::render {
namespace {

// In the orders of `Weave` and `Print`.
constexpr auto weave_classes = std::to_array<std::string_view>({"felt", "linen", "twill", "smooth"});
constexpr auto print_classes = std::to_array<std::string_view>({"plain", "gingham", "dots", "stripes", "sprigs"});
constexpr std::array print_repeats{12.0, 13.0, 9.0, 7.0, 15.0};  // px of the drawing.

constexpr Colour picture_cream = rgb(0xfff6e0);
constexpr float print_paleness = 0.36F;
constexpr double picture_margin = 8;  // px, for shadows.

bool is_of_class(const Svg::Layer& layer, std::string_view name) { return std::ranges::count(layer.classes, name) > 0; }

/// The first of the names that it has, or else the first of all.
template <std::size_t Count>
std::size_t class_among(const Svg::Layer& layer, const std::array<std::string_view, Count>& names) {
  const auto found = std::ranges::find_if(names, [&](std::string_view name) { return is_of_class(layer, name); });
  return found == names.end() ? 0 : found - names.begin();
}

Fabric fabric_drawn(const Svg::Layer& layer, const Canvas& flat, double size) {
  // Alpha is the highest byte, so the greatest pixel is the most solid.
  const Colour dye = rgb(*std::max_element(flat.data(), flat.data() + std::ptrdiff_t{flat.width()} * flat.height()));
  const std::size_t print = class_among(layer, print_classes);
  return {.colour = dye,
          .weave = static_cast<Weave>(class_among(layer, weave_classes)),
          .print = static_cast<Print>(print),
          .print_colour = mix(dye, picture_cream, print_paleness),
          .repeat = static_cast<float>(print_repeats.at(print) * size),
          .grain = 0.8F};
}

Finish finish_drawn(const Svg::Layer& layer, double size) {
  const bool is_flat = is_of_class(layer, "flat");
  const bool is_hemmed = is_of_class(layer, "hemmed") && size > 0.6;  // Any smaller, and stitches are only specks.
  return {.lift = 1.1 * size,
          .shadow = is_flat ? 0 : 0.42F,
          .puff = 1.5 * size,
          .relief = is_flat ? 0.05F : 0.24F,
          .inset = is_hemmed ? 3 * size : 0,
          .thread = {.colour = picture_cream, .width = 1.1 * size, .shadow = 0.3F},
          .stitch_length = 3.6 * size};
}

}  // namespace

void sew_picture(Canvas& canvas, const Loom& loom, const std::filesystem::path& assets, const std::string& name,
                 Vec2 at, double size, const Recut& recut) {
  const Svg drawing = Svg::load(assets / "art" / "story" / (name + ".svg"));
  const Box box = box_around(drawing.view_box().min * size, drawing.view_box().max * size, picture_margin);
  Canvas picture(pixels_covering(box, loom.scale()), loom.scale());
  for (const Svg::Layer& layer : drawing.layers()) {
    const Canvas flat = layer.drawing.stretched(size, size).canvas(loom.scale());
    if (flat.area().empty()) continue;
    if (is_of_class(layer, "ink")) {
      draw(picture, flat);
    } else if (is_of_class(layer, "thread")) {
      fill(picture, silhouette(flat), default_shade, 0.35F, Vec2{0.4, 0.8} * size);
      draw(picture, flat);
    } else {
      const auto other = recut.find(layer.id);
      applique(picture, loom, silhouette(flat), other != recut.end() ? other->second : fabric_drawn(layer, flat, size),
               finish_drawn(layer, size));
    }
  }
  draw(canvas, picture, at);
}

}  // namespace qs::render
