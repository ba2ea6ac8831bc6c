#include "sprites/lettering.hpp"

#include <algorithm>
#include <cmath>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/render/paint.hpp"
#include "quarterstitch/render/wording.hpp"

namespace qs::render {
namespace {

constexpr std::size_t most_characters = 600;
constexpr int most_line_breaks = 15;
constexpr char32_t ellipsis = U'…';
constexpr double plumpness = 0.3;  // px added all round a letter
constexpr double rib_pitch = 2.4;  // px between the threads of the satin stitch

/// What there is to draw: no controls, no blank ends, and no more than a texture can hold.
std::u32string drawable(std::string_view text) {
  const std::string clean = without_controls(text);
  std::u32string letters;
  int breaks = 0;
  for (std::string_view rest = trimmed(clean); !rest.empty();) {
    const Character next = first_character(rest);
    if (next.code == '\n') ++breaks;
    if (letters.size() == most_characters || breaks > most_line_breaks) return letters += ellipsis;
    letters += next.code;
    rest.remove_prefix(next.size);
  }
  return letters;
}

/// Thread is fatter than print.
Mask plumped(const Mask& letters) {
  const double spread = plumpness * letters.scale();
  const int reach = static_cast<int>(std::ceil(spread));
  const double share = spread / reach;
  Mask plump(letters.area().grown(reach), letters.scale());
  for_each_pixel(plump.area(), [&](int x, int y) {
    const int beside = std::max({letters.at_or(x - reach, y, 0), letters.at_or(x + reach, y, 0),
                                 letters.at_or(x, y - reach, 0), letters.at_or(x, y + reach, 0)});
    plump.at(x, y) = static_cast<std::uint8_t>(std::min(255.0, letters.at_or(x, y, 0) + beside * share));
  });
  return plump;
}

Canvas satin_stitched(const Mask& letters, Colour colour) {
  Canvas canvas(letters.area().grown(static_cast<int>(std::ceil(letters.scale()))), letters.scale());
  fill(canvas, letters, default_shade, 0.14F, {0.5, 1});
  for_each_pixel(letters.area(), [&](int x, int y) {
    if (letters.at(x, y) == 0) return;
    const Vec2 point = letters.centre_of(x, y);
    const double across = (point.x * 0.6 + point.y * 0.8) / rib_pitch;
    const auto sheen = static_cast<float>(std::abs(across - floor_to_int(across) - 0.5) * 0.26);
    blend(canvas.at(x, y), mix(colour * 0.85F, rgb(0xffffff), sheen), from_byte(letters.at(x, y)));
  });
  return canvas;
}

}  // namespace

Typesetter Lettering::typesetter_for(std::u32string_view text, const TextStyle& style) {
  return Typesetter(fonts_.for_text(text, std::max(1, static_cast<int>(std::lround(style.size * scale_)))));
}

Canvas Lettering::embroider(std::string_view text, const TextStyle& style) {
  const std::u32string letters = drawable(text);
  const auto wrap = static_cast<int>(std::ceil(style.wrap * scale_));
  const Mask mask = typesetter_for(letters, style).set(letters, wrap, style.align, scale_);
  return mask.area().empty() ? Canvas{} : satin_stitched(plumped(mask), rgb(style.colour));
}

std::string Lettering::shortened(std::string_view text, const TextStyle& style) {
  std::u32string line = drawable(text);
  std::ranges::replace(line, U'\n', U' ');
  const Typesetter typesetter = typesetter_for(line, style);
  const auto fitting = [&](double width) { return typesetter.fitting(line, static_cast<int>(width * scale_)); };
  if (fitting(style.wrap) < line.size()) line = line.substr(0, fitting(style.wrap - 1.5 * style.size)) + ellipsis;
  std::string shown;
  for (const char32_t code : line) append_character(shown, code);
  return shown;
}

}  // namespace qs::render
