#include "hud/hud.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "hud/wants.hpp"
#include "quarterstitch/render/labels.hpp"
#include "quarterstitch/world/parts/turn_budget.hpp"
#include "runner/runner_view.hpp"
#include "sprites/ring.hpp"

namespace qs::render {
namespace {

// In design units.
constexpr double side_margin = 56;
constexpr double label_line = 26;  // The labels' middle.
constexpr double label_gap = 16;
constexpr double dial_line = 43;
constexpr double dial_size = 68;
constexpr double shortest_name = 80;
constexpr double icon_width = 28;

constexpr int spool_thicknesses = 6;       // Each is a sprite of its own.
constexpr double thinnest_winding = 0.45;  // As a share of a full spool's: just over the bare core.
constexpr double no_winding = 0.001;

constexpr double fade_rate = 6;  // per second

constexpr double cooldown_radius = 31.5;
constexpr std::uint32_t dimmed_tint = 0x8c8896;
constexpr double dimmed_arrows = 0.45;

// After a turn the hoop rocks, and the arrows overshoot with it.
constexpr double rock_degrees = 24;
constexpr double rock_rate = 17;    // radians a second
constexpr double rock_damping = 6;  // per second
constexpr double rock_seconds = 0.7;

physics::Box label_box(double left, double width) {
  return {{left, label_line - label_height / 2}, {left + width, label_line + label_height / 2}};
}

void put(const Frame& frame, const Sprite& sprite, Vec2 at, double opacity, double size = 1) {
  sprite.draw(frame.sprites().pixel(at), {.opacity = opacity, .size = size});
}

std::string tight_out_of(int count, int total) { return fmt::format("{}/{}", count, total); }

/// A spool whose thread thins as turns are spent. It is drawn lying down, since a joint can only change a height.
const Sprite& spool_icon(const Frame& frame, int left, int budget) {
  const double share = std::min(1.0, 1.0 * left / std::max(1, budget));
  const double fullness = std::ceil(share * spool_thicknesses) / spool_thicknesses;
  const Joint winding{.piece = "winding", .height = left > 0 ? std::lerp(thinnest_winding, 1, fullness) : no_winding};
  return frame.sprites().art("hud/spool",
                             {.degrees = 90, .outline_width = 0.7, .shadow = Shadow::none, .pose = {winding}});
}

}  // namespace

Perch::Spot Perch::take(const Frame& frame, const Box& home, Clearance& clearance) {
  const Box box = clearance.take(home, Clearance::Freedom::along_the_edges);
  const double change = last_seconds_ ? std::abs(frame.seconds - *last_seconds_) * fade_rate : 1;
  last_seconds_ = frame.seconds;
  opacity_ = std::clamp(opacity_ + (clearance.hides(box) ? -change : change), 0.0, 1.0);
  return {box, opacity_};
}

struct Hud::Row {
  const Frame& frame;
  Clearance& clearance;
  double right;  ///< Where the next label ends, if nothing is in its way.

  Perch::Spot add_label(Perch& perch, double width) {
    const Perch::Spot spot = perch.take(frame, label_box(right - width, width), clearance);
    draw_label(frame.graphics, spot.box, spot.opacity);
    right -= width + label_gap;
    return spot;
  }

  /// A label with an icon and figures. Returns where the icon is.
  Vec2 add_count(Perch& perch, const Sprite& icon, std::string_view figures, double pop = 1) {
    const auto [box, opacity] = add_label(perch, icon_width + figures_width(figures) + label_ends);
    const Vec2 left{box.min.x + label_ends / 2, centre_of(box).y};
    const Vec2 icon_place = left + Vec2{icon_width / 3, 0};
    const double size = (1 + pop) / 2;
    put(frame, icon, icon_place, opacity, pop);
    // The figures swell more to the right, away from their icon.
    draw_figures(frame.graphics, figures, left + Vec2{icon_width - figures_width(figures) * (size - 1) / 4, 0},
                 {.opacity = opacity, .size = size});
    return icon_place;
  }
};

void Hud::on_tick(const Tick& tick) {
  flights_.on_tick(tick);
  if (tick.events.has(world::Event::turn)) turned_at_ = tick.now;
}

void Hud::settle() {
  flights_ = {};
  turned_at_.reset();
}

void Hud::draw(const Frame& frame, Clearance& clearance) {
  const double width = frame.graphics.size().x;
  Row row{frame, clearance, width - side_margin};
  draw_dial(row);
  draw_clock(row);
  draw_buttons(row);
  draw_pads(row);
  draw_held_thimble(row);
  row.right = (width - dial_size) / 2 - label_gap;
  draw_thread(row);
  draw_name(row);
}

void Hud::draw_name(Row& row) {
  SpriteCache& sprites = row.frame.sprites();
  const double longest_name = row.right - side_margin - label_ends - label_gap;
  if (longest_name < shortest_name) return;
  const Sprite& name = sprites.line(row.frame.room.plan().name, {.size = label_text_size, .wrap = longest_name});
  if (name.empty()) return;
  const double width = sprites.size_of(name).x + label_ends + label_gap;
  row.right = side_margin + width;
  const auto [box, opacity] = row.add_label(name_, width);
  put(row.frame, name, centre_of(box), opacity);
}

/// It dims while a turn would be refused, and a cord goes round the hoop as the cooldown passes.
void Hud::draw_dial(Row& row) {
  const Frame& frame = row.frame;
  SpriteCache& sprites = frame.sprites();
  const auto [box, opacity] =
      dial_.take(frame, physics::square({frame.graphics.size().x / 2, dial_line}, dial_size), row.clearance);
  const SDL_Point at = sprites.pixel(centre_of(box));
  const double age = turned_at_ ? frame.seconds - *turned_at_ : rock_seconds;
  const double rock = age < rock_seconds ? rock_degrees * std::exp(-rock_damping * age) * std::sin(rock_rate * age) : 0;
  const std::optional<world::Event> refusal = turn_refusal(frame.room, frame.state);
  const bool is_cooling = refusal == world::Event::turn_too_soon;
  const bool is_dim = refusal && !is_cooling;

  Placing hoop{.opacity = opacity, .degrees = rock};
  if (is_dim) hoop.tint = dimmed_tint;
  sprites.art("hud/hoop", {.outline = 0x6b4424, .outline_width = 0.6}).draw(at, hoop);
  const SpriteOptions options{
      .degrees = standing_degrees(frame.state.runner.gravity), .outline_width = 0, .shadow = Shadow::flat};
  sprites.art("hud/arrows", options)
      .draw(at,
            {.opacity = opacity * (is_dim ? dimmed_arrows : 1), .degrees = swing_in(frame) - options.degrees + rock});
  if (is_cooling && frame.state.phase == world::Phase::playing) {
    const double cooled = 1.0 * frame.state.runner.since_turn / physics::turn_cooldown;
    ring(sprites, cooldown_radius, ring_orange, cooled).draw(at, {.opacity = opacity});
  }
}

void Hud::draw_thread(Row& row) {
  const std::optional<int> budget = row.frame.room.plan().turns;
  const int left = row.frame.state.turns_left;
  if (budget) row.add_count(thread_, spool_icon(row.frame, left, *budget), std::to_string(left));
}

void Hud::draw_pads(Row& row) {
  const Frame& frame = row.frame;
  if (frame.room.pad_count() == 0) return;
  row.add_count(pads_, icon_of(frame.sprites(), world::Tile::pad),
                tight_out_of(frame.state.haul.pads, frame.room.pad_count()));
}

void Hud::draw_held_thimble(Row& row) {
  if (!row.frame.state.has_thimble()) return;
  const auto [box, opacity] = row.add_label(thimble_, icon_width + label_ends);
  put(row.frame, icon_of(row.frame.sprites(), world::Tile::thimble), centre_of(box), opacity);
}

void Hud::draw_buttons(Row& row) {
  const Frame& frame = row.frame;
  if (frame.room.button_count() == 0) return;
  const int arrived = std::max(0, frame.state.haul.buttons - flights_.in_the_air(frame.seconds));
  const Vec2 icon = row.add_count(buttons_, icon_of(frame.sprites(), world::Tile::button),
                                  tight_out_of(arrived, frame.room.button_count()), flights_.pop(frame.seconds));
  flights_.draw(frame, icon, button_icon_size);
}

void Hud::draw_clock(Row& row) {
  const std::string time = clock_text(row.frame.state.clock);
  const auto [box, opacity] = row.add_label(clock_, figures_width(time) + label_ends);
  draw_figures(row.frame.graphics, time, {box.min.x + label_ends / 2, centre_of(box).y}, {.opacity = opacity});
}

}  // namespace qs::render
