#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "quarterstitch/paint/colour.hpp"
#include "quarterstitch/paint/raster.hpp"

namespace qs::paint {

enum class Weave : std::uint8_t { felt, linen, twill, smooth };
enum class Print : std::uint8_t { plain, gingham, dots, stripes, sprigs, diamonds };

/// A kind of cloth: a dyed weave, perhaps printed in a second colour.
struct Fabric {
  Colour colour;
  Weave weave = Weave::felt;
  Print print = Print::plain;
  Colour print_colour;
  float repeat = 12;  ///< px from one figure of the print to the next.
  float grain = 1;    ///< How strongly the weave shows.
};

/// How much of the print's colour shows at a point in px, from 0 to 1, with edges one pixel soft.
float print_at(Print print, float repeat, Vec2 point, double scale);

/// The weaves at one scale, as tiles that repeat without a seam. Making one takes some milliseconds, so keep it; it
/// never changes, so threads may share it.
class Loom {
 public:
  explicit Loom(double scale);

  double scale() const { return scale_; }

  /// In pixels: a power of two, after which every weave repeats.
  int repeat() const { return side_; }

  /// How much brighter than its dye the weave is at a pixel: about -0.2 to 0.2.
  float grain_at(Weave weave, int x, int y) const {
    if (weave == Weave::smooth) return 0;
    const int wrap = side_ - 1;
    return static_cast<float>(tiles_[static_cast<std::size_t>(weave)][(y & wrap) * side_ + (x & wrap)]) * grain_step;
  }

  Colour colour_at(const Fabric& fabric, int x, int y) const {
    const float brightness = 1 + fabric.grain * grain_at(fabric.weave, x, y);
    if (fabric.print == Print::plain) return fabric.colour * brightness;
    const float printed = print_at(fabric.print, fabric.repeat, Vec2{x + 0.5, y + 0.5} * pixel_size_, scale_);
    return mix(fabric.colour, fabric.print_colour, printed) * brightness;
  }

 private:
  static constexpr float grain_step = 1.0F / 256;

  double scale_;
  double pixel_size_;
  int side_;  // In pixels: a power of two.
  std::array<std::vector<std::int8_t>, 3> tiles_;
};

}  // namespace qs::paint
