#include <algorithm>
#include <cmath>

#include "frame.hpp"
#include "quarterstitch/render/labels.hpp"
#include "quarterstitch/render/widgets.hpp"
#include "sprites/ring.hpp"

namespace qs::render {

namespace {
namespace prompt_card {

// In design units; heights are from the middle of the card.
constexpr double height = 104;
constexpr double padding = 20;
constexpr double gap = 8;
constexpr double cap_height = 50;
constexpr double cap_padding = 16;
constexpr double cap_travel = 2.5;
constexpr double press_rate = 5;  // radians a second
constexpr double move_y = -27;
constexpr double reason_y = 3;
constexpr double way_out_y = 31;
constexpr double hoop_radius = 46;
constexpr double to_arrow = 72;
constexpr double arrow_size = 2.6;
constexpr double from_runner = 130;
constexpr TextStyle cap_style{.size = 22, .colour = light_ink};
constexpr TextStyle move_style{.size = 26, .colour = accent_ink, .align = Align::left};
constexpr TextStyle reason_style{.size = 17, .align = Align::left};
constexpr TextStyle way_out_style{.size = 13, .colour = faint_ink, .align = Align::left};

double cap_width(Graphics& graphics, const std::string& key) {
  return std::max(cap_height, text_size(graphics, key, cap_style).x + 2 * cap_padding);
}

/// All of it at once would be too much for one frame.
bool is_lettered(SpriteCache& sprites, const Prompt& prompt) {
  const auto has = [&](const std::string& text, const TextStyle& style) {
    return !sprites.text(text, style, SpriteCache::Need::soon).empty();
  };
  return has(prompt.move, move_style) && has(prompt.reason, reason_style) && has(prompt.way_out, way_out_style) &&
         std::ranges::all_of(prompt.keys, [&](const std::string& key) { return has(key, cap_style); });
}

double width_of(Graphics& graphics, const Prompt& prompt) {
  double width =
      2 * padding + gap +
      std::max({text_size(graphics, prompt.move, move_style).x, text_size(graphics, prompt.reason, reason_style).x,
                text_size(graphics, prompt.way_out, way_out_style).x});
  for (const std::string& key : prompt.keys) width += cap_width(graphics, key) + gap;
  return width;
}

}  // namespace prompt_card
}  // namespace

void draw_prompt(Graphics& graphics, const Prompt& prompt, Vec2 runner, double seconds, Clearance& clearance) {
  namespace card = prompt_card;
  SpriteCache& sprites = graphics.sprites();
  ring(sprites, card::hoop_radius, ring_orange).draw(sprites.pixel(runner));
  clearance.fixed.push_back(physics::square(runner, 2 * (card::hoop_radius + card::gap)));

  const double dip = graphics.look().backdrop_motion ? card::cap_travel * std::sin(seconds * card::press_rate) : 0;
  if (prompt.pull) {
    const SpriteOptions arrow{
        .degrees = std::fmod(standing_degrees(*prompt.pull) - standing_degrees(physics::left) + 360, 360),
        .size = card::arrow_size,
        .outline = 0x7a3410,
        .shadow = Shadow::close};
    const Vec2 at = runner + *prompt.pull * card::to_arrow;
    sprites.art("cues/pull", arrow).draw(sprites.pixel(at + *prompt.pull * dip));
    clearance.fixed.push_back(physics::square(at, card::hoop_radius));
  }

  if (!card::is_lettered(sprites, prompt)) return;
  const Vec2 half = Vec2{card::width_of(graphics, prompt), card::height} * 0.5;
  const Vec2 home = runner + Vec2{0, runner.y < graphics.size().y / 3 ? card::from_runner : -card::from_runner};
  const Box box = clearance.take({home - half, home + half}, Clearance::Freedom::anywhere);
  draw_plate(graphics, box);

  Vec2 at{box.min.x + card::padding, centre_of(box).y};
  for (const std::string& key : prompt.keys) {
    const Vec2 size{card::cap_width(graphics, key), card::cap_height};
    const Vec2 corner = at + Vec2{0, dip - size.y / 2};
    draw_plate(graphics, {corner, corner + size}, Plate::focused);
    draw_text(graphics, key, corner + size * 0.5, card::cap_style);
    at.x += size.x + card::gap;
  }
  draw_text(graphics, prompt.move, at + Vec2{card::gap, card::move_y}, card::move_style);
  draw_text(graphics, prompt.reason, at + Vec2{card::gap, card::reason_y}, card::reason_style);
  draw_text(graphics, prompt.way_out, at + Vec2{card::gap, card::way_out_y}, card::way_out_style);
}

}  // namespace qs::render
