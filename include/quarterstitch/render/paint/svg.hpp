#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "quarterstitch/render/paint/canvas.hpp"

namespace qs::render {

/// A drawing. Its `viewBox` is in px and places it: with "-20 -20 40 40" the origin is in its middle. The root element
/// needs no `width` or `height`. Failures throw `std::runtime_error`, naming the file.
class Svg {
 public:
  static Svg load(const std::filesystem::path& file);

  /// `name` stands for the file in errors.
  Svg(std::string_view text, std::string name);

  const Box& view_box() const { return view_box_; }

  /// The id of each group written as `<g id="...">`, back to front. Such groups must not nest.
  std::vector<std::string> groups() const;

  /// The drawing with every other named group hidden.
  Svg only(std::string_view group) const;

  /// The drawing with one colour, spelt as in the file ("#25786f"), changed to another.
  Svg recoloured(std::string_view spelling, Colour colour) const;

  /// The drawing enlarged about the origin. A negative `across` mirrors it.
  Svg stretched(double across, double down) const;

  Canvas canvas(double scale) const;
  Mask mask(double scale) const;

 private:
  std::string name_;
  std::string body_;
  Box view_box_;
};

}  // namespace qs::render
