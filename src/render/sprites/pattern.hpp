#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "quarterstitch/render/paint.hpp"
#include "sprites/sprite_options.hpp"

namespace qs::render {

/// What a piece of a sprite is made of.
struct Material {
  std::string_view name;
  Weave weave = Weave::smooth;
  float grain = 0;
  double puff = 0;   ///< The width of its padded edge, px.
  float relief = 0;  ///< How strongly that edge catches the light.
  float shadow = 0;  ///< On the pieces below it.
};

/// Where a piece lies. Only the body is outlined and casts a shadow.
enum class Depth : std::uint8_t { under, body, over };

/// A sprite's sewing pattern: an SVG file whose outermost groups are its pieces, back to front. A group's `class` names
/// its material (felt, plush, linen, twill, ribbon, shiny, thread or ink), and may add `under` or `over`.
class Pattern {
 public:
  struct Panel {
    std::string id;
    Material material;
    Depth depth = Depth::body;
    Svg drawing;

    /// In flat colours, posed, sized and turned.
    Canvas trace(const SpriteOptions& options, double scale) const;
  };

  /// Throws `std::runtime_error`, naming the file.
  explicit Pattern(const std::filesystem::path& file);

  const Box& view_box() const { return panels_.front().drawing.view_box(); }
  const std::vector<Panel>& panels() const { return panels_; }

 private:
  std::vector<Panel> panels_;
};

}  // namespace qs::render
