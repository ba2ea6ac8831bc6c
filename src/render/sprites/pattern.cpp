#include "sprites/pattern.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "quarterstitch/base/text.hpp"

namespace qs::render {
namespace {

constexpr std::array materials{
    Material{"felt", Weave::felt, 0.9F, 1.4, 0.26F, 0.35F},  Material{"plush", Weave::felt, 0.5F, 3, 0.2F, 0.35F},
    Material{"linen", Weave::linen, 0.55F, 3, 0.14F, 0},     Material{"twill", Weave::twill, 0.9F, 1.8, 0.28F, 0.35F},
    Material{"ribbon", Weave::felt, 0.9F, 0, 0, 0},          Material{"shiny", Weave::smooth, 0, 1.6, 0.4F, 0.4F},
    Material{"thread", Weave::smooth, 0, 0.6, 0.14F, 0.55F}, Material{"ink", Weave::smooth, 0, 0, 0, 0},
};

Pattern::Panel panel_of(Svg::Layer layer, const std::string& file) {
  const auto has_class = [&](std::string_view name) { return std::ranges::count(layer.classes, name) > 0; };
  const auto* const material = std::ranges::find_if(materials, has_class, &Material::name);
  if (material == materials.end()) {
    throw std::runtime_error(fmt::format("{}: a group's class must name its material, not {}", file,
                                         in_quotes(layer.classes.empty() ? "" : layer.classes.front())));
  }
  const Depth depth = has_class("under") ? Depth::under : has_class("over") ? Depth::over : Depth::body;
  return {std::move(layer.id), *material, depth, std::move(layer.drawing)};
}

}  // namespace

Pattern::Pattern(const std::filesystem::path& file) {
  for (Svg::Layer& layer : Svg::load(file).layers()) panels_.push_back(panel_of(std::move(layer), file.string()));
  if (panels_.empty()) throw std::runtime_error(fmt::format("{}: the drawing has no groups", file.string()));
}

Canvas Pattern::Panel::trace(const SpriteOptions& options, double scale) const {
  Svg posed = drawing;
  for (const Joint& joint : options.pose) {
    if (joint.piece == id) posed = posed.posed(id, joint.shift, joint.degrees, joint.height);
  }
  return posed.stretched(options.mirrored ? -options.size : options.size, options.size)
      .turned(static_cast<int>(options.degrees / 90))
      .canvas(scale);
}

}  // namespace qs::render
