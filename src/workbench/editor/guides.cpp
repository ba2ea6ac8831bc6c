#include "editor/guides.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "overlay/chalk.hpp"
#include "quarterstitch/render/marks.hpp"
#include "quarterstitch/render/panel.hpp"
#include "quarterstitch/render/widgets.hpp"

namespace qs::workbench {
namespace {

namespace guides {

// In design units.
constexpr double least_gridded_tile = 12;
constexpr double knob_size = 17;
constexpr double corner_knob_size = 13;
constexpr double side_knob_size = 20;
constexpr double side_knob_gap = 11;
constexpr std::uint32_t idle_knob = 0xf4ead6;
constexpr std::uint32_t chosen_knob = 0x5fe0e6;  // Not gold, which would be taken for a button.

/// In the order of `Tone`.
constexpr std::array<std::uint32_t, 4> note_cords{chalk::blue, chalk::green, render::warning_cord, render::error_cord};

void draw_frame(render::Graphics& graphics, const Box& box, std::uint32_t colour, double opacity = 1) {
  outline(graphics, grown(box, 1), chalk::slate, 4, 0.55 * opacity);
  outline(graphics, box, colour, 2, opacity);
}

/// Bolder at each screen's edge.
void draw_grid(render::Graphics& graphics, const render::Lens& lens, const world::Room& room, const Box& view) {
  const Box bounds = lens.to_output(room.bounds());
  const double tile = lens.zoom() * physics::tile_size;
  const auto rule = [&](int line, int screen, const Box& box) {
    const bool is_bold = line % screen == 0;
    if ((is_bold || tile >= least_gridded_tile) && overlaps(grown(box, 1), view))
      fill(graphics, box, chalk::slate, is_bold ? 0.45 : 0.12);
  };
  for (int column = 1; column < room.columns(); ++column) {
    const double x = bounds.min.x + column * tile;
    rule(column, world::screen_columns,
         {{x, std::max(bounds.min.y, view.min.y)}, {x, std::min(bounds.max.y, view.max.y)}});
  }
  for (int row = 1; row < room.rows(); ++row) {
    const double y = bounds.min.y + row * tile;
    rule(room.rows() - row, world::screen_rows,
         {{std::max(bounds.min.x, view.min.x), y}, {std::min(bounds.max.x, view.max.x), y}});
  }
}

void draw_trail(render::Graphics& graphics, const render::Lens& lens, const RunTrail& trail, const Box& view) {
  for (std::vector<Vec2> life : trail.lives) {
    for (Vec2& point : life) point = lens.to_output(point);
    render::draw_yarn(graphics, life, view);
  }
  for (const Vec2 at : trail.unravels) render::draw_icon(graphics, "editor/unravel", lens.to_output(at), 26);
}

/// A trigger has a frame at all times, since nothing in the room shows it.
void draw_handles(render::Graphics& graphics, const render::Lens& lens, const Drawing& drawing, const Box& view) {
  const std::vector<Handle> live = drawing.live_handles();
  for (const Handle& handle : drawing.handles()) {
    if (handle.resizes() || handle.key->kind != formats::ValueKind::area) continue;
    const bool is_chosen = handle.part == drawing.selected_part();
    const bool is_trigger = handle.key != &handle.facts->keys.front();
    const Box box = lens.to_output(box_of(handle.area));
    if (overlaps(box, view) && (is_trigger || std::ranges::count(live, handle.part, &Handle::part) > 0))
      draw_frame(graphics, box,
                 is_trigger  ? chalk::green
                 : is_chosen ? chalk::yellow
                             : chalk::white,
                 is_chosen ? 1 : 0.55);
  }
  for (const Handle& handle : live) {
    const Vec2 at = lens.to_output(handle.point());
    if (contains(view, at))
      render::draw_knob(graphics, at, handle.resizes() ? corner_knob_size : knob_size,
                        handle.part == drawing.selected_part() ? chosen_knob : idle_knob);
  }
}

}  // namespace guides

}  // namespace

Vec2 side_knob(const Desk& desk, Vec2 side) {
  const Box room = desk.viewport.lens().to_output(desk.drawing.shown()->bounds());
  const Box view = desk.viewport.box();
  const Vec2 middle = centre_of(Box{{std::max(room.min.x, view.min.x), std::max(room.min.y, view.min.y)},
                                    {std::min(room.max.x, view.max.x), std::min(room.max.y, view.max.y)}});
  return middle + side * (reach(room, side) - dot(middle, side) + guides::side_knob_gap);
}

void draw_resizing(const Desk& desk, Vec2 side, int cells) {
  render::Graphics& graphics = desk.context.graphics;
  Box bounds = desk.drawing.shown()->bounds();
  (side.x + side.y < 0 ? bounds.min : bounds.max) += side * (cells * physics::tile_size);
  const Box box = desk.viewport.lens().to_output(bounds);
  guides::draw_frame(graphics, box, chalk::yellow);
  const Vec2 size = (bounds.max - bounds.min) * (1 / physics::tile_size);
  const Vec2 label =
      side_knob(desk, side) + side * (std::min(cells, 0) * physics::tile_size * desk.viewport.lens().zoom() - 70);
  render::draw_plate(graphics, {label - Vec2{54, 18}, label + Vec2{54, 18}});
  render::draw_text(graphics, fmt::format("{:.0f} x {:.0f}", size.x, size.y), label);
}

void draw_guides(const Desk& desk, bool shows_cursor) {
  render::Graphics& graphics = desk.context.graphics;
  const render::Lens lens = desk.viewport.lens();
  const Box view = grown(desk.viewport.box(), guides::knob_size);
  const Drawing& drawing = desk.drawing;
  guides::draw_grid(graphics, lens, *drawing.shown(), view);
  guides::draw_trail(graphics, lens, desk.trail, view);
  int number = 0;
  for (const Note& note : desk.critic.notes()) {
    ++number;
    if (note.cell)
      render::draw_cell_mark(graphics, lens.to_output(centre_of(*note.cell)), lens.zoom() * physics::tile_size,
                             guides::note_cords[static_cast<std::size_t>(note.message.tone)], std::to_string(number));
  }
  if (drawing.selection()) guides::draw_frame(graphics, lens.to_output(box_of(*drawing.selection())), chalk::yellow);
  if (shows_cursor && drawing.plan().tiles.contains(cell_at(desk.pointer)))
    guides::draw_frame(graphics, grown(lens.to_output(box_of(cell_at(desk.pointer))), 1), chalk::white);
  guides::draw_handles(graphics, lens, drawing, view);
  for (const Vec2 side : physics::directions) {
    if (contains(view, side_knob(desk, side)))
      render::draw_knob(graphics, side_knob(desk, side), guides::side_knob_size, guides::idle_knob);
  }
}

}  // namespace qs::workbench
