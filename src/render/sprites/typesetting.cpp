#include "sprites/typesetting.hpp"

#include <hb.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "quarterstitch/base/text.hpp"

namespace qs::render {

enum class Way : std::uint8_t { either, rightward, leftward };

namespace {

hb_script_t script_of(char32_t code) { return hb_unicode_script(hb_unicode_funcs_get_default(), code); }

/// Spaces, digits, punctuation and accents go with the letters round them.
bool is_shared(hb_script_t script) { return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED; }

bool is_mark(char32_t code) {
  const hb_unicode_general_category_t category = hb_unicode_general_category(hb_unicode_funcs_get_default(), code);
  return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
         category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK;
}

bool is_digit(char32_t code) {
  return hb_unicode_general_category(hb_unicode_funcs_get_default(), code) ==
         HB_UNICODE_GENERAL_CATEGORY_DECIMAL_NUMBER;
}

/// These are written without spaces, and a line may end before any letter.
bool may_start_a_line(char32_t code) {
  const hb_script_t script = script_of(code);
  return script == HB_SCRIPT_HAN || script == HB_SCRIPT_HIRAGANA || script == HB_SCRIPT_KATAKANA;
}

Way way_of(char32_t code) {
  if (is_digit(code)) return Way::rightward;
  const hb_script_t script = script_of(code);
  if (is_shared(script)) return Way::either;
  return hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL ? Way::leftward : Way::rightward;
}

/// That of its first letter.
Way way_of(std::u32string_view line) {
  const auto first =
      std::ranges::find_if(line, [](char32_t code) { return !is_digit(code) && way_of(code) != Way::either; });
  return first != line.end() ? way_of(*first) : Way::rightward;
}

/// For each character. One with no way of its own takes its neighbours', or if they differ the line's.
std::vector<Way> ways_in(std::u32string_view line, Way usual) {
  std::vector<Way> ways;
  for (const char32_t code : line) ways.push_back(is_mark(code) && !ways.empty() ? ways.back() : way_of(code));
  for (auto gap = ways.begin(); (gap = std::find(gap, ways.end(), Way::either)) != ways.end();) {
    const auto end = std::find_if(gap, ways.end(), [](Way way) { return way != Way::either; });
    std::fill(gap, end, gap != ways.begin() && end != ways.end() && *std::prev(gap) == *end ? *end : usual);
  }
  return ways;
}

Mask without_blank_sides(const Mask& letters) {
  int left = letters.width();
  int right = 0;
  for_each_pixel(letters.area(), [&](int x, int y) {
    if (letters.at(x, y) == 0) return;
    left = std::min(left, x);
    right = std::max(right, x + 1);
  });
  const PixelRect area{(left - right) / 2, -letters.height() / 2, right - left, letters.height()};
  Mask mask(area, letters.scale());
  for_each_pixel(area, [&](int x, int y) { mask.at(x, y) = letters.at(x - area.x + left, y - area.y); });
  return mask;
}

}  // namespace

struct Typesetter::Run {
  TTF_Font* font;
  hb_script_t script;
  Way way;
  std::string text{};
  int ascent = 0;  ///< The font's, or more: SDL_ttf lowers the baseline for a letter that rises above that.

  void add(char32_t code) {
    append_character(text, code);
    int top = 0;
    TTF_GlyphMetrics32(font, code, nullptr, nullptr, nullptr, &top, nullptr);
    ascent = std::max({ascent, TTF_FontAscent(font), top});
  }

  TTF_Font* prepared() const {
    std::array<char, 5> tag{};
    hb_tag_to_string(hb_script_to_iso15924_tag(script), tag.data());
    TTF_SetFontScriptName(font, tag.data());
    TTF_SetFontDirection(font, way == Way::leftward ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    return font;
  }
};

/// From left to right.
std::vector<Typesetter::Run> Typesetter::runs_of(std::u32string_view line) const {
  const Way usual = way_of(line);
  const std::vector<Way> ways = ways_in(line, usual);
  std::vector<Run> runs;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char32_t code = line[at];
    const hb_script_t script = script_of(code);
    const auto best = std::ranges::find_if(fonts_, [code](TTF_Font* font) { return has_letter(font, code); });
    Run next{best != fonts_.end() ? *best : fonts_.front(), script, ways[at]};
    Run* const last = runs.empty() || runs.back().way != next.way ? nullptr : &runs.back();
    const bool clings = last != nullptr && is_shared(script) && has_letter(last->font, code);
    if (last != nullptr && last->font == next.font && is_shared(last->script)) last->script = script;
    if (!clings && (last == nullptr || last->font != next.font || last->script != script)) runs.push_back(next);
    runs.back().add(code);
  }

  for (auto first = runs.begin(); first != runs.end();) {
    const auto end = std::find_if(first, runs.end(), [&](const Run& run) { return run.way != first->way; });
    if (first->way != usual) std::reverse(first, end);
    first = end;
  }
  if (usual == Way::leftward) std::ranges::reverse(runs);
  return runs;
}

int Typesetter::width_of(std::u32string_view line) const {
  int total = 0;
  for (const Run& run : runs_of(line)) {
    int width = 0;
    TTF_SizeUTF8(run.prepared(), run.text.c_str(), &width, nullptr);
    total += width;
  }
  return total;
}

std::size_t Typesetter::fitting(std::u32string_view line, int width) const {
  if (width_of(line) <= width) return line.size();
  std::size_t fits = 0;
  for (std::size_t too_many = line.size(); too_many - fits > 1;) {
    const std::size_t count = (fits + too_many) / 2;
    (width_of(line.substr(0, count)) <= width ? fits : too_many) = count;
  }
  while (fits > 0 && is_mark(line[fits])) --fits;
  return fits;
}

std::vector<std::u32string_view> Typesetter::wrapped(std::u32string_view text, int width) const {
  std::vector<std::u32string_view> lines;
  while (!text.empty()) {
    const std::u32string_view paragraph = text.substr(0, text.find('\n'));
    const std::size_t fits = std::max(fitting(paragraph, width), std::min<std::size_t>(1, paragraph.size()));
    std::size_t end = fits;
    while (end > 0 && end < paragraph.size() && text[end] != ' ' && !may_start_a_line(text[end])) --end;
    lines.push_back(text.substr(0, end > 0 ? end : fits));
    text.remove_prefix(lines.back().size());
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    if (text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

Mask Typesetter::set(std::u32string_view text, int width, Align align, double scale) const {
  int ascent = 0;
  int descent = 0;
  int line_skip = 0;
  for (TTF_Font* font : fonts_) {
    ascent = std::max(ascent, TTF_FontAscent(font));
    descent = std::max(descent, TTF_FontHeight(font) - TTF_FontAscent(font));
    line_skip = std::max(line_skip, TTF_FontLineSkip(font));
  }

  struct Slug {
    SurfaceHandle letters;  ///< A byte of coverage for each pixel.
    SDL_Point corner;       ///< From the line's left, and the top of all.
    int line;
  };
  std::vector<Slug> slugs;
  std::vector<int> widths;
  for (const std::u32string_view line : wrapped(text, width)) {
    const auto number = static_cast<int>(widths.size());
    int& x = widths.emplace_back();
    for (const Run& run : runs_of(line)) {
      SurfaceHandle letters(
          TTF_RenderUTF8_Shaded(run.prepared(), run.text.c_str(), {255, 255, 255, 255}, {0, 0, 0, 255}));
      if (letters == nullptr) continue;  // SDL_ttf refuses text of no width, such as a lone accent.
      const SDL_Point corner{std::exchange(x, x + letters->w), number * line_skip + ascent - run.ascent};
      slugs.push_back({std::move(letters), corner, number});
    }
  }
  if (slugs.empty()) return {};

  const int widest = std::ranges::max(widths);
  int top = 0;
  int bottom = (static_cast<int>(widths.size()) - 1) * line_skip + std::max(ascent + descent, line_skip);
  for (const Slug& slug : slugs) {
    top = std::min(top, slug.corner.y);
    bottom = std::max(bottom, slug.corner.y + slug.letters->h);
  }
  Mask mask({0, 0, widest, bottom - top}, scale);
  for (const Slug& slug : slugs) {
    const int indent = (widest - widths[slug.line]) * static_cast<int>(align) / static_cast<int>(Align::right);
    const auto* const bytes = static_cast<const std::uint8_t*>(slug.letters->pixels);
    for_each_pixel({0, 0, slug.letters->w, slug.letters->h}, [&](int x, int y) {
      std::uint8_t& cover = mask.at(indent + slug.corner.x + x, slug.corner.y - top + y);
      cover = std::max(cover, bytes[y * slug.letters->pitch + x]);
    });
  }
  return without_blank_sides(mask);
}

}  // namespace qs::render
