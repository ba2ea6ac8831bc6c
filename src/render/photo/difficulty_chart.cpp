#include "quarterstitch/render/difficulty_chart.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "photo/sheet.hpp"
#include "sprites/sprite_cache.hpp"

namespace qs::render {

namespace {

// In design units.
constexpr double chart_left = 96;
constexpr double chart_right_margin = 56;
constexpr double chart_top = 130;
constexpr double chart_foot = 530;
constexpr double usual_pitch = 19;
constexpr double widest_bar = 64;
constexpr double widest_chart = 8192;
constexpr double name_length = 150;
constexpr double name_size = 13;

constexpr int hardest_difficulty = 10;
constexpr std::array<std::uint32_t, 2> ribbon_colours{0x1f7f75, 0xd98a2b};
constexpr Thread mean_thread{.colour = rgb(0x2b2766), .width = 3.6, .shadow = 0.25F};

/// Rooms `first` to before `last`, of one chapter.
struct Span {
  std::size_t first = 0;
  std::size_t last = 0;
  double mean = 0;
};

std::vector<Span> spans_of(const std::vector<DifficultyChart::Bar>& rooms) {
  std::vector<Span> spans;
  for (std::size_t index = 0; index < rooms.size(); ++index) {
    if (index == 0 || rooms[index].chapter != rooms[index - 1].chapter) spans.push_back({index});
    Span& span = spans.back();
    span.last = index + 1;
    span.mean += (rooms[index].difficulty - span.mean) / static_cast<double>(span.last - span.first);
  }
  return spans;
}

class ChartMaker {
 public:
  ChartMaker(Graphics& graphics, const DifficultyChart& chart)
      : graphics_(graphics),
        chart_(chart),
        spans_(spans_of(chart.rooms)),
        pitch_((graphics.size().x - chart_left - chart_right_margin) / static_cast<double>(chart.rooms.size())) {}

  void sew() const {
    Canvas canvas = linen_sheet(graphics_);
    for (int level = 1; level <= hardest_difficulty; ++level)
      running_stitch(canvas, {edge(0, level), edge(chart_.rooms.size(), level)}, 5, 5, grid_thread);
    Path means;
    for (const Span& span : spans_) {
      for (std::size_t room = span.first; room < span.last; ++room)
        sew_bar(canvas, room, ribbon_colours[means.size() % 2]);
      means.push_back(middle(span, span.mean));
    }
    yarn(canvas, {edge(0, hardest_difficulty), edge(0, 0), edge(chart_.rooms.size(), 0)}, axis_thread);
    if (means.size() > 1) yarn(canvas, means, mean_thread);
    Sprite::opaque(graphics_.renderer(), canvas).draw({0, 0});
  }

  void label() const {
    SpriteCache& sprites = graphics_.sprites();
    const Vec2 heading_at{graphics_.size().x / 2, 62};
    sprites.line(chart_.title, title_style).draw(sprites.pixel(heading_at));
    for (int level = 1; level <= hardest_difficulty; ++level)
      draw_text(graphics_, std::to_string(level), edge(0, level) - Vec2{22, 0}, tick_style);
    for (const Span& span : spans_) {
      const double width = pitch_ * static_cast<double>(span.last - span.first);
      if (width > 3 * usual_pitch)
        draw_text(graphics_, chart_.rooms[span.first].chapter, middle(span, hardest_difficulty) - Vec2{0, 22},
                  {.size = name_size, .wrap = width - 6});
    }
    for (std::size_t room = 0; pitch_ >= name_size && room < chart_.rooms.size(); ++room) {
      const Sprite& name = sprites.line(chart_.rooms[room].name, {.size = name_size, .wrap = name_length});
      name.draw(sprites.pixel(middle({room, room + 1}, 0) + Vec2{0, 6 + sprites.size_of(name).x / 2}),
                {.degrees = -90});
    }
  }

 private:
  Vec2 edge(std::size_t room, double difficulty) const {
    return {chart_left + pitch_ * static_cast<double>(room),
            std::lerp(chart_foot, chart_top, difficulty / hardest_difficulty)};
  }

  Vec2 middle(const Span& span, double difficulty) const {
    return lerp(edge(span.first, difficulty), edge(span.last, difficulty), 0.5);
  }

  void sew_bar(Canvas& canvas, std::size_t room, std::uint32_t colour) const {
    const DifficultyChart::Bar& bar = chart_.rooms[room];
    const Vec2 half{std::min(widest_bar, 0.78 * pitch_) / 2, 0};
    const Box box{middle({room, room + 1}, bar.difficulty) - half, middle({room, room + 1}, 0) + half};
    applique(canvas, graphics_.sprites().loom(), rounded_box_mask(box, std::min(3.0, half.x), canvas.scale()),
             {.colour = rgb(colour), .print_colour = {}}, {.inset = 3, .thread = {.width = 1, .opacity = 0.7F}});
    if (!bar.before) return;
    const Vec2 knot = middle({room, room + 1}, *bar.before);
    stitch(canvas, knot, knot, {.width = 13});
    stitch(canvas, knot, knot, {.colour = rgb(text_ink), .width = 9});
  }

  Graphics& graphics_;
  const DifficultyChart& chart_;
  std::vector<Span> spans_;
  double pitch_;
};

}  // namespace

Offscreen draw_difficulty_chart(const DifficultyChart& chart, const std::filesystem::path& assets) {
  const double wanted = chart_left + chart_right_margin + usual_pitch * static_cast<double>(chart.rooms.size());
  const Vec2 size{std::clamp(wanted, design_size.x, widest_chart), design_size.y};
  Offscreen picture(static_cast<int>(size.x), static_cast<int>(size.y));
  Graphics graphics(picture.renderer(), assets, size);
  const ChartMaker maker(graphics, chart);
  maker.sew();
  maker.label();
  return picture;
}

}  // namespace qs::render
