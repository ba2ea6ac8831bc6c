#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "overlay/chalk.hpp"
#include "overlay/overlay.hpp"
#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/workbench/inspection.hpp"
#include "wording.hpp"

namespace qs::workbench {
namespace {

using physics::Cell;
using physics::tile_size;
using render::Align;

/// In the order of `Role`.
constexpr std::array role_colours{chalk::violet, chalk::grey,  chalk::blue,  chalk::green,
                                  chalk::red,    chalk::white, chalk::yellow};

// In design units.
constexpr double grid_opacity = 0.3;
constexpr double box_line = 2;
constexpr double marker_line = 4;
constexpr Vec2 tag_padding{7, 3};
constexpr Vec2 readout_corner{5, 56};
constexpr double readout_width = 230;
constexpr double readout_padding = 10;
constexpr double row_height = 21;
constexpr double bar_start = 84;
constexpr Vec2 bar_size{80, 8};

constexpr render::TextStyle tag_style{.size = 16, .colour = chalk::white};
constexpr render::TextStyle name_style{.size = 15, .colour = chalk::grey, .align = Align::left, .wrap = 200};
constexpr render::TextStyle value_style{.size = 15, .colour = chalk::white, .align = Align::right, .wrap = 200};

Box on_screen(const Box& box, const game::Stage& stage) { return {box.min - stage.origin(), box.max - stage.origin()}; }

/// With a dark edge, so that it shows on any cloth.
void draw_box(render::Graphics& graphics, const Box& box, std::uint32_t colour, double width) {
  outline(graphics, grown(box, 1), chalk::slate, width + 2, 0.6);
  outline(graphics, box, colour, width);
}

/// Above the box where there is room, and always inside the window.
void draw_tag(render::Graphics& graphics, const std::string& text, const Box& box) {
  const Vec2 half = text_size(graphics, text, tag_style) * 0.5 + tag_padding;
  const double gap = half.y + tag_padding.y;
  const Vec2 centre{std::max(half.x, std::min(centre_of(box).x, graphics.size().x - half.x)),
                    box.min.y >= gap + half.y ? box.min.y - gap : box.max.y + gap};
  draw_slate(graphics, {centre - half, centre + half});
  draw_text(graphics, text, centre, tag_style);
}

void draw_grid(render::Graphics& graphics, const game::Stage& stage) {
  const world::Room& room = stage.session().room();
  const Box bounds = on_screen(room.bounds(), stage);
  // A dark line beside a light one shows on any theme.
  const auto draw_line = [&](Vec2 from, Vec2 to, Vec2 across) {
    fill(graphics, {from - across, to}, chalk::slate, grid_opacity);
    fill(graphics, {from, to + across}, chalk::white, grid_opacity);
  };
  for (int column = 0; column <= room.columns(); ++column) {
    const double x = bounds.min.x + column * tile_size;
    draw_line({x, bounds.min.y}, {x, bounds.max.y}, {1, 0});
  }
  for (int row = 0; row <= room.rows(); ++row) {
    const double y = bounds.min.y + row * tile_size;
    draw_line({bounds.min.x, y}, {bounds.max.x, y}, {0, 1});
  }
}

std::string speed_text(double speed) { return fmt::format("{} px/s", std::lround(speed)); }

/// It moves out of the way of the `focus` of attention.
void draw_readout(render::Graphics& graphics, const game::Stage& stage, const std::array<Box, 2>& focus) {
  const world::State& state = stage.session().current();
  const physics::Split speed = split(state.runner.velocity, state.runner.gravity);
  const std::vector<render::LabelledFigure> figures{{"tick", std::to_string(state.clock)},
                                                    {"gravity", std::string(direction_name(state.runner.gravity))},
                                                    {"grounded", state.runner.grounded ? "yes" : "no"},
                                                    {"a  (along)", speed_text(speed.along)},
                                                    {"f  (fall)", speed_text(speed.fall)}};
  const auto windows = timing_windows(stage.session().room(), state);

  const Vec2 size{readout_width,
                  row_height * static_cast<double>(figures.size() + windows.size()) + 2 * readout_padding};
  Vec2 corner = readout_corner;
  const auto is_hidden = [&](const Box& box) {
    return overlaps(grown(on_screen(box, stage), tile_size), {corner, corner + size});
  };
  if (std::ranges::any_of(focus, is_hidden)) corner.x = graphics.size().x - corner.x - size.x;
  draw_slate(graphics, {corner, corner + size});

  Vec2 at = corner + Vec2{readout_padding, readout_padding + row_height / 2};
  const auto write = [&](std::string_view name, const std::string& value) {
    draw_text(graphics, name, at, name_style);
    draw_text(graphics, value, at + Vec2{size.x - 2 * readout_padding, 0}, value_style);
    at.y += row_height;
  };
  for (const render::LabelledFigure& figure : figures) write(figure.label, figure.value);
  for (const TimingWindow& window : windows) {
    const Vec2 bar = at + Vec2{bar_start, -bar_size.y / 2};
    fill(graphics, {bar, bar + bar_size}, chalk::white, grid_opacity);
    if (window.left > 0) {
      const double share = 1.0 * window.left / std::max(window.length, window.left);
      fill(graphics, {bar, bar + Vec2{bar_size.x * share, bar_size.y}}, chalk::green);
    }
    write(window.name, window.left > 0 ? std::to_string(window.left) : "shut");
  }
}

}  // namespace

void draw_inspector(render::Graphics& graphics, const game::Stage& stage, std::optional<Cell> pointed_at) {
  const game::Session& session = stage.session();
  draw_grid(graphics, stage);
  const Box view{stage.origin(), stage.origin() + graphics.size()};
  for (const HitBox& hit : hit_boxes(session.room(), session.current(), view)) {
    draw_box(graphics, on_screen(hit.box, stage), role_colours[static_cast<std::size_t>(hit.role)], box_line);
  }
  const Box runner = physics::body_box(session.current().runner.position);
  draw_readout(graphics, stage, {runner, pointed_at ? box_of(*pointed_at) : runner});
  if (!pointed_at || !session.room().plan().tiles.contains(*pointed_at)) return;
  const Box cell = on_screen(box_of(*pointed_at), stage);
  fill(graphics, cell, chalk::white, grid_opacity);
  draw_box(graphics, cell, chalk::white, 1);
  draw_tag(graphics, cell_text(*pointed_at), cell);
}

void draw_missed(render::Graphics& graphics, const game::Stage& stage, Cell cell) {
  const Box box = grown(on_screen(box_of(cell), stage), marker_line);
  if (!overlaps(box, {{}, graphics.size()})) return;
  draw_box(graphics, box, chalk::red, marker_line);
  draw_tag(graphics, "missed", box);
}

}  // namespace qs::workbench
