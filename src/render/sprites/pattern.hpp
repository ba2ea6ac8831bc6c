#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "quarterstitch/render/paint/fabric.hpp"
#include "quarterstitch/render/paint/svg.hpp"
#include "sprites/cut.hpp"

namespace qs::render {

/// What a piece of a sprite is made of.
struct Stuff {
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
/// its stuff (felt, plush, linen, twill, ribbon, shiny, thread or ink), and may add `under` or `over`.
class Pattern {
 public:
  struct Panel {
    std::string id;
    Stuff stuff;
    Depth depth = Depth::body;
    std::string opening_tag;
    std::string content;
  };

  /// Throws `std::runtime_error`, naming the file.
  explicit Pattern(const std::filesystem::path& file);

  const Box& view_box() const { return view_box_; }
  const std::vector<Panel>& panels() const { return panels_; }

  /// One panel in flat colours, posed, sized and turned.
  Canvas trace(const Panel& panel, const Cut& cut, double scale) const;

 private:
  std::string name_;
  std::string definitions_;
  Box view_box_;
  std::vector<Panel> panels_;
};

}  // namespace qs::render
