#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "quarterstitch/paint/canvas.hpp"

namespace qs::paint {

/// A drawing. Its `viewBox` is in px and places it: with "-20 -20 40 40" the origin is in its middle. The root element
/// needs no `width` or `height`. Failures throw `std::runtime_error`, naming the file.
class Svg {
 public:
  static Svg load(const std::filesystem::path& file);

  /// `name` stands for the file in errors.
  Svg(std::string_view text, std::string name);

  const Box& view_box() const { return view_box_; }

  /// The id of each group that has one, back to front.
  std::vector<std::string> groups() const;

  /// The drawing with every other named group hidden, but for those inside this one or round it.
  Svg only(std::string_view group) const;

  struct Layer;

  /// Each outermost group, back to front.
  std::vector<Layer> layers() const;

  /// The drawing with what one named group holds squashed to a share of its `height`, turned clockwise and shifted,
  /// all about that group's origin.
  Svg posed(std::string_view group, Vec2 shift, double degrees, double height) const;

  /// The drawing enlarged about the origin. A negative `across` mirrors it.
  Svg stretched(double across, double down) const;

  /// The drawing turned clockwise about the origin, by 0 to 3 quarter turns.
  Svg turned(int quarters) const;

  Canvas canvas(double scale) const;
  Mask mask(double scale) const;

 private:
  Svg with_body(std::string body) const;

  std::string name_;
  std::string body_;  ///< The root element, as a group: so it keeps its styles, but leaves size and place to us.
  Box view_box_;
};

struct Svg::Layer {
  std::string id;
  std::vector<std::string> classes;
  Svg drawing;  ///< Of it alone.
};

}  // namespace qs::paint
