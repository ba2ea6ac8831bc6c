#include "quarterstitch/render/panel.hpp"

#include <algorithm>

#include "quarterstitch/render/widgets.hpp"
#include "sprites/sprite_cache.hpp"

namespace qs::render {
namespace {

// In design units.
constexpr Vec2 card_padding{64, 48};
constexpr double narrowest_card = 320;
constexpr double section_gap = 20;
constexpr double row_height = 34;
constexpr double column_gap = 48;

constexpr TextStyle title_style{.size = 40, .colour = accent_ink, .wrap = 800};
constexpr TextStyle subtitle_style{.size = 22, .wrap = 700};
constexpr TextStyle label_style{.size = 21, .colour = faint_ink, .align = Align::left, .wrap = 480};
constexpr TextStyle value_style{.size = 21, .align = Align::right, .wrap = 480};
constexpr TextStyle footer_style{.size = 18, .colour = faint_ink, .wrap = 800};

constexpr Colour veil = rgb(0x24182c);
constexpr double veil_opacity = 0.47;

/// Calls `place(text, style, middle)` for each text of the card from the top down, and returns the room they take.
template <class Place>
Vec2 lay_out(Graphics& graphics, const Card& card, Place&& place) {
  Vec2 size{narrowest_card, 0};
  const auto add_section = [&](const std::string& text, const TextStyle& style) {
    if (text.empty()) return;
    const Vec2 extent = text_size(graphics, text, style);
    place(text, style, size.y + extent.y / 2);
    size = {std::max(size.x, extent.x), size.y + extent.y + section_gap};
  };
  add_section(card.title, title_style);
  add_section(card.subtitle, subtitle_style);
  for (const CardRow& row : card.rows) {
    const Vec2 label = text_size(graphics, row.label, label_style);
    const Vec2 value = text_size(graphics, row.value, value_style);
    const double height = std::max({row_height, label.y, value.y});
    place(row.label, label_style, size.y + height / 2);
    place(row.value, value_style, size.y + height / 2);
    size = {std::max(size.x, label.x + column_gap + value.x), size.y + height};
  }
  if (!card.rows.empty()) size.y += section_gap;
  add_section(card.footer, footer_style);
  return {size.x, std::max(0.0, size.y - section_gap)};
}

/// Where an alignment lies across a span: -1/2 at its left, 1/2 at its right.
double side_of(Align align) { return (static_cast<int>(align) - static_cast<int>(Align::centre)) / 2.0; }

void draw_aligned(const SpriteCache& sprites, const Sprite& sprite, Vec2 at, Align align) {
  sprite.draw(sprites.pixel({at.x - side_of(align) * sprites.size_of(sprite).x, at.y}));
}

}  // namespace

void draw_text(Graphics& graphics, std::string_view text, Vec2 at, const TextStyle& style) {
  draw_aligned(graphics.sprites(), graphics.sprites().text(text, style, SpriteCache::Need::soon), at, style.align);
}

void draw_line(Graphics& graphics, std::string_view text, Vec2 at, const TextStyle& style) {
  draw_aligned(graphics.sprites(), graphics.sprites().line(text, style, SpriteCache::Need::soon), at, style.align);
}

Vec2 text_size(Graphics& graphics, std::string_view text, const TextStyle& style) {
  return graphics.sprites().size_of(graphics.sprites().text(text, style));
}

/// SDL's software renderer blends an opaque picture three times as fast as it does a colour.
void draw_veil(Graphics& graphics) {
  constexpr int side = 128;  // pixels
  const Sprite& square = graphics.sprites().keep(
      "veil",
      [&] {
        return Canvas({0, 0, side, side}, graphics.scale(), pack(veil));
      },
      /*is_opaque=*/true);
  for (int y = 0; y < graphics.height(); y += side) {
    for (int x = 0; x < graphics.width(); x += side) square.draw({x, y}, {.opacity = veil_opacity});
  }
}

void draw_card(Graphics& graphics, const Card& card) {
  const Vec2 size = lay_out(graphics, card, [](const std::string&, const TextStyle&, double) {});
  const Vec2 centre = graphics.size() * 0.5;
  const Vec2 half = size * 0.5 + card_padding;
  draw_panel(graphics, {centre - half, centre + half});
  lay_out(graphics, card, [&](const std::string& text, const TextStyle& style, double middle) {
    draw_text(graphics, text, centre + Vec2{side_of(style.align) * size.x, middle - size.y / 2}, style);
  });
}

}  // namespace qs::render
