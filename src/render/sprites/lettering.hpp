#pragma once

#include <string>

#include "quarterstitch/render/paint.hpp"
#include "quarterstitch/render/panel.hpp"
#include "sprites/typesetting.hpp"

namespace qs::render {

/// Embroiders text at one scale.
class Lettering {
 public:
  explicit Lettering(double scale) : scale_(scale) {}

  /// Any text, wrapped, and centred on the origin. Control characters are dropped, and more than a screenful is cut.
  Canvas embroider(std::string_view text, const TextStyle& style);

  /// The text on one line, ending in an ellipsis if it would be wider than `style.wrap`.
  std::string shortened(std::string_view text, const TextStyle& style);

 private:
  Typesetter typesetter_for(std::u32string_view text, const TextStyle& style);

  double scale_;
  Fonts fonts_;
};

}  // namespace qs::render
