#include "sprites/lettering.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>

#include "quarterstitch/formats/text.hpp"
#include "quarterstitch/render/paint/stitch.hpp"
#include "quarterstitch/render/wording.hpp"

namespace qs::render {
namespace {

constexpr std::size_t most_characters = 600;
constexpr int most_line_breaks = 15;
constexpr std::string_view ellipsis = "\xE2\x80\xA6";
constexpr double plumpness = 0.3;  // px added all round a letter
constexpr double rib_pitch = 2.4;  // px between the threads of the satin stitch

struct RightToLeftScript {
  char32_t first;
  char32_t last;
  const char* tag;
};
constexpr std::array right_to_left_scripts{RightToLeftScript{0x590, 0x5ff, "Hebr"},
                                           RightToLeftScript{0x600, 0x6ff, "Arab"}};

/// The copy of a system font that was installed with the program, if there is one; else the system's own.
std::string font_file(const char* system_font) {
  const Handle<char, SDL_free> program_folder(SDL_GetBasePath());
  if (program_folder == nullptr) return system_font;
  const std::string carried = std::string(program_folder.get()) + "../share/quarterstitch/fonts/" +
                              std::filesystem::path(system_font).filename().string();
  std::error_code error;
  return std::filesystem::exists(carried, error) ? carried : system_font;
}

template <class Test>
bool any_character(std::string_view text, Test&& test) {
  while (!text.empty()) {
    const formats::Character character = formats::first_character(text);
    if (test(character.code)) return true;
    text.remove_prefix(character.size);
  }
  return false;
}

/// What there is to draw: no controls, no blank ends, and no more than a texture can hold.
std::string drawable(std::string_view text) {
  const std::string clean = without_controls(text);
  const std::string_view whole = formats::trimmed(clean);
  std::size_t end = 0;
  int breaks = 0;
  for (std::size_t count = 0; end < whole.size(); ++count) {
    if (whole[end] == '\n') ++breaks;
    if (count == most_characters || breaks > most_line_breaks) return std::string(whole.substr(0, end)) += ellipsis;
    end += formats::first_character(whole.substr(end)).size;
  }
  return std::string(whole);
}

void set_script(TTF_Font* font, std::string_view text) {
  const auto script =
      std::find_if(right_to_left_scripts.begin(), right_to_left_scripts.end(), [&](const RightToLeftScript& each) {
        return any_character(text, [&](char32_t code) { return each.first <= code && code <= each.last; });
      });
  const bool right_to_left = script != right_to_left_scripts.end();
  TTF_SetFontDirection(font, right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
  TTF_SetFontScriptName(font, right_to_left ? script->tag : "Zzzz");
}

/// The letters' coverage, centred on the origin. Wrapped text comes as wide as its limit, so blank sides are cut.
Mask mask_of(const SDL_Surface& letters, double scale) {
  const auto coverage = [&](int x, int y) {
    const auto* row = static_cast<const std::uint8_t*>(letters.pixels) + std::ptrdiff_t{y} * letters.pitch;
    return static_cast<std::uint8_t>(reinterpret_cast<const Pixel*>(row)[x] >> 24);
  };
  int left = letters.w;
  int right = 0;
  for_each_pixel({0, 0, letters.w, letters.h}, [&](int x, int y) {
    if (coverage(x, y) == 0) return;
    left = std::min(left, x);
    right = std::max(right, x + 1);
  });
  const PixelRect area{(left - right) / 2, -letters.h / 2, right - left, letters.h};
  Mask mask(area, scale);
  for_each_pixel(area, [&](int x, int y) { mask.at(x, y) = coverage(x - area.x + left, y - area.y); });
  return mask;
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
    const Vec2 point = letters.centre_of(x, y);
    const double across = (point.x * 0.6 + point.y * 0.8) / rib_pitch;
    const auto sheen = static_cast<float>(std::abs(across - floor_to_int(across) - 0.5) * 0.26);
    blend(canvas.at(x, y), mix(colour * 0.85F, rgb(0xffffff), sheen), from_byte(letters.at(x, y)));
  });
  return canvas;
}

}  // namespace

Lettering::Library::Library() {
  if (TTF_Init() != 0) throw_sdl_error("start SDL_ttf");
}

Lettering::Library::~Library() { TTF_Quit(); }

TTF_Font* Lettering::open(const char* file, double size) {
  const int pixels = std::max(1, static_cast<int>(std::lround(size * scale_)));
  auto& font = fonts_[{file, pixels}];
  if (font == nullptr) {
    const std::string path = font_file(file);
    font.reset(checked(TTF_OpenFont(path.c_str(), pixels), "open the font " + path));
    TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT);
  }
  return font.get();
}

TTF_Font* Lettering::font_for(std::string_view text, double size) {
  TTF_Font* font = open(QUARTERSTITCH_FONT, size);
  if (any_character(text, [&](char32_t code) { return code != '\n' && TTF_GlyphIsProvided32(font, code) == 0; })) {
    font = open(QUARTERSTITCH_FALLBACK_FONT, size);
  }
  set_script(font, text);
  return font;
}

Canvas Lettering::embroider(std::string_view text, const TextStyle& style) {
  const std::string words = drawable(text);
  if (words.empty()) return {};
  TTF_Font* const font = font_for(words, style.size);
  constexpr std::array alignments{TTF_WRAPPED_ALIGN_LEFT, TTF_WRAPPED_ALIGN_CENTER, TTF_WRAPPED_ALIGN_RIGHT};
  TTF_SetFontWrappedAlign(font, alignments[static_cast<std::size_t>(style.align)]);
  const auto wrap = static_cast<Uint32>(std::ceil(style.wrap * scale_));
  const SurfaceHandle letters(TTF_RenderUTF8_Blended_Wrapped(font, words.c_str(), {255, 255, 255, 255}, wrap));
  if (letters == nullptr) return {};  // SDL_ttf refuses text of no width, such as a lone accent.
  const Mask mask = mask_of(*letters, scale_);
  if (mask.area().empty()) return {};
  return satin_stitched(plumped(mask), rgb(style.colour));
}

std::string Lettering::shortened(std::string_view text, const TextStyle& style) {
  std::string line = drawable(text);
  std::replace(line.begin(), line.end(), '\n', ' ');
  TTF_Font* const font = font_for(line, style.size);
  const auto fitting = [&](double width) {
    int count = 0;
    TTF_MeasureUTF8(font, line.c_str(), static_cast<int>(width * scale_), nullptr, &count);
    return static_cast<std::size_t>(count);
  };
  if (fitting(style.wrap) >= formats::character_count(line)) return line;

  std::size_t end = 0;
  for (std::size_t count = fitting(style.wrap - 1.5 * style.size); count > 0; --count) {
    end += formats::first_character(std::string_view{line}.substr(end)).size;
  }
  return line.substr(0, end) += ellipsis;
}

}  // namespace qs::render
