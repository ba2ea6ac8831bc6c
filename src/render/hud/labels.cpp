#include "quarterstitch/render/labels.hpp"

#include <cmath>

#include "sprites/patches.hpp"
#include "sprites/ring.hpp"

namespace qs::render {
namespace {

// In design units.
constexpr double flower_inset = 15;
constexpr double digit_width = 12.5;
constexpr double stop_width = 6;
constexpr double tag_icon_width = 28;
constexpr double tag_gap = 10;
constexpr double key_padding = 10;
constexpr double key_height = 25;
constexpr double key_travel = 1.5;
constexpr Vec2 ribbon_margin{56, 4};
constexpr double below_the_dial = 86;
constexpr double progress_radius = 8;
constexpr double border_inset = 7;
constexpr double stitch_pitch = 40;
constexpr double stitch_speed = 110;  // per second

constexpr double ribbon_text_size = 17;
constexpr double faded_ribbon_opacity = 0.3;
constexpr std::uint32_t held_key_tint = 0xffb347;
constexpr std::uint32_t untinted = 0xffffff;

double width_of(char figure) { return figure == ':' || figure == '.' ? stop_width : digit_width; }

const Sprite& lettering_of(Graphics& graphics, const Tag& tag) {
  return graphics.sprites().text(tag.text, {.size = ribbon_text_size, .colour = tag.colour});
}

double width_of(Graphics& graphics, const Tag& tag) {
  if (tag.kind == Tag::Kind::icon || tag.kind == Tag::Kind::progress) return tag_icon_width;
  if (tag.kind == Tag::Kind::figures) return figures_width(tag.text);
  const double text = graphics.sprites().size_of(lettering_of(graphics, tag)).x;
  return tag.kind == Tag::Kind::words ? text : text + 2 * key_padding;
}

void draw_tag(Graphics& graphics, const Tag& tag, Vec2 middle, double opacity) {
  SpriteCache& sprites = graphics.sprites();
  const double width = width_of(graphics, tag);
  if (tag.kind == Tag::Kind::figures) {
    return draw_figures(graphics, tag.text, middle - Vec2{width / 2, 0}, {.opacity = opacity, .colour = tag.colour});
  }
  if (tag.kind == Tag::Kind::icon) {
    const Sprite& icon = sprites.art(tag.text, {.outline_width = 0.7, .shadow = Shadow::none});
    return icon.draw(sprites.pixel(middle), {.opacity = opacity});
  }
  if (tag.kind == Tag::Kind::progress)
    return ring(sprites, progress_radius, ring_orange, tag.share).draw(sprites.pixel(middle), {.opacity = opacity});
  const bool held = tag.kind == Tag::Kind::held_key;
  const SDL_Point at = sprites.pixel(middle + Vec2{0, held ? key_travel : 0});
  if (tag.kind != Tag::Kind::words) {
    patch(sprites, Backing::label, {width, key_height})
        .draw(at, {.opacity = opacity, .tint = held ? held_key_tint : untinted});
  }
  lettering_of(graphics, tag).draw(at, {.opacity = opacity});
}

Vec2 ribbon_size(Graphics& graphics, std::span<const Tag> tags) {
  double width = label_ends;
  for (const Tag& tag : tags) width += width_of(graphics, tag) + tag_gap;
  return {width, label_height};
}

void draw_ribbon_in(Graphics& graphics, std::span<const Tag> tags, const physics::Box& box,
                    const Clearance& clearance) {
  const double opacity = clearance.hides(box) ? faded_ribbon_opacity : 1;
  draw_label(graphics, box, opacity);
  double left = box.min.x + (label_ends + tag_gap) / 2;
  for (const Tag& tag : tags) {
    const double tag_width = width_of(graphics, tag);
    draw_tag(graphics, tag, {left + tag_width / 2, centre_of(box).y}, opacity);
    left += tag_width + tag_gap;
  }
}

}  // namespace

void draw_label(Graphics& graphics, const physics::Box& box, double opacity) {
  SpriteCache& sprites = graphics.sprites();
  const Vec2 middle = centre_of(box);
  patch(sprites, Backing::label, box.max - box.min).draw(sprites.pixel(middle), {.opacity = opacity});
  const Sprite& flower = sprites.art("hud/flower", {.outline_width = 0, .shadow = Shadow::none});
  for (const double x : {box.min.x + flower_inset, box.max.x - flower_inset}) {
    flower.draw(sprites.pixel({x, middle.y}), {.opacity = opacity});
  }
}

void draw_figures(Graphics& graphics, std::string_view figures, Vec2 left, const FigureStyle& style) {
  SpriteCache& sprites = graphics.sprites();
  for (const char figure : figures) {
    const double width = width_of(figure) * style.size;
    sprites.text({&figure, 1}, {.size = label_text_size, .colour = style.colour})
        .draw(sprites.pixel({left.x + width / 2, left.y}), {.opacity = style.opacity, .size = style.size});
    left.x += width;
  }
}

double figures_width(std::string_view figures) {
  double width = 0;
  for (const char figure : figures) width += width_of(figure);
  return width;
}

void draw_ribbon(Graphics& graphics, std::span<const Tag> tags, Align side, Clearance& clearance) {
  const Vec2 size = ribbon_size(graphics, tags);
  const Vec2 furthest = graphics.size() - ribbon_margin - size;
  const double along = static_cast<double>(side) / static_cast<double>(Align::right);
  const Vec2 corner{std::lerp(ribbon_margin.x, furthest.x, along), furthest.y};
  draw_ribbon_in(graphics, tags, clearance.take({corner, corner + size}, Clearance::Freedom::along_the_edges),
                 clearance);
}

void draw_ribbon_near(Graphics& graphics, std::span<const Tag> tags, Vec2 centre, Clearance& clearance) {
  const Vec2 half = ribbon_size(graphics, tags) * 0.5;
  draw_ribbon_in(graphics, tags, clearance.take({centre - half, centre + half}, Clearance::Freedom::anywhere),
                 clearance);
}

void draw_notice(Graphics& graphics, std::span<const Tag> tags, Clearance& clearance) {
  draw_ribbon_near(graphics, tags, {graphics.size().x / 2, below_the_dial + label_height / 2}, clearance);
}

void draw_rewind_border(Graphics& graphics, double seconds) {
  SpriteCache& sprites = graphics.sprites();
  const double travelled = graphics.look().backdrop_motion ? std::fmod(seconds * stitch_speed, stitch_pitch) : 0;
  const Vec2 size = graphics.size() - Vec2{border_inset, border_inset} * 2;
  Vec2 corner{border_inset, border_inset};
  Vec2 way{1, 0};
  for (const double degrees : {0.0, 90.0, 180.0, 270.0}) {
    const Sprite& stitch = sprites.art("hud/stitch", {.degrees = degrees, .outline_width = 0.7});
    const double length = std::abs(dot(size, way));
    for (int count = 0; travelled + count * stitch_pitch < length; ++count) {
      stitch.draw(sprites.pixel(corner + way * (travelled + count * stitch_pitch)));
    }
    corner = corner + way * length;
    way = {-way.y, way.x};
  }
}

}  // namespace qs::render
