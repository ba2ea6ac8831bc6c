#pragma once

#include <string_view>
#include <vector>

#include "quarterstitch/render/paint.hpp"
#include "quarterstitch/render/panel.hpp"
#include "sprites/fonts.hpp"

namespace qs::render {

/// Sets text in several fonts, scripts and directions, where SDL_ttf takes one of each. Lengths are in pixels.
class Typesetter {
 public:
  /// At least one font, best first.
  explicit Typesetter(std::vector<TTF_Font*> fonts) : fonts_(std::move(fonts)) {}

  /// How many of a line's first characters fit in a width.
  std::size_t fitting(std::u32string_view line, int width) const;

  /// The letters' coverage, wrapped, and centred on the origin. Blank sides are cut.
  Mask set(std::u32string_view text, int width, Align align, double scale) const;

 private:
  struct Run;

  std::vector<Run> runs_of(std::u32string_view line) const;
  int width_of(std::u32string_view line) const;
  std::vector<std::u32string_view> wrapped(std::u32string_view text, int width) const;

  std::vector<TTF_Font*> fonts_;
};

}  // namespace qs::render
