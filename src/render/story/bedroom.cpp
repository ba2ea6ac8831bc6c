#include "story/bedroom.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "runner/motion.hpp"
#include "sprites/pieces_of_cloth.hpp"
#include "story/cloth_picture.hpp"
#include "story/stagecraft.hpp"

namespace qs::render {
namespace {

// In design units, on the stage.
constexpr Box bed_room{{200, 240}, {1080, 684}};
constexpr double skirting_line = 590;
constexpr double zip_line = 241;
constexpr double zip_half_height = 14;
constexpr double leap_height = 150;  // Over the straight line from the bed to the floor.
constexpr double tooth_pitch = 9;

constexpr Fabric wallpaper{rgb(0x3b3f7c), Weave::linen, Print::sprigs, rgb(0x585c9e), 46, 0.8F};
constexpr Fabric carpet{rgb(0x5c4258), Weave::twill, Print::stripes, rgb(0x6a4c62), 34, 1};
constexpr Fabric bed_wood{.colour = rgb(0xb07c4c), .weave = Weave::twill, .grain = 1.1F};
constexpr Fabric bed_padding{rgb(0x74405f), Weave::felt, Print::dots, rgb(0x946080), 26, 1.1F};
constexpr Fabric pillowcase{rgb(0xd6e4f2), Weave::linen, Print::stripes, rgb(0xb4cbe6), 22, 0.5F};
constexpr Fabric bed_sheet{.colour = rgb(0xf4ead6), .weave = Weave::linen, .grain = 0.5F};
constexpr Fabric zip_tape{.colour = rgb(0x5a6a9c), .weave = Weave::twill};
constexpr Finish furniture_finish{.lift = 5,
                                  .shadow = 0.5F,
                                  .puff = 4,
                                  .inset = 8,
                                  .thread = {.colour = rgb(0xf0d9a8), .width = 2},
                                  .stitch_length = 9};
constexpr Thread zip_tooth{.colour = rgb(0xffd25a), .width = 4.4, .shadow = 0.6F};
constexpr Colour lamp_light = rgb(0xffd890);

void paint_wall_and_floor(Canvas& canvas, const Loom& loom) {
  const Box all = canvas.bounds();
  const Vec2 middle = design_size * 0.5;
  for_each_pixel(canvas.area(), [&](int x, int y) {
    const Vec2 point = canvas.centre_of(x, y);
    const auto dimness = static_cast<float>(std::min(0.4, dot(point - middle, point - middle) / 1.6e6));
    canvas.at(x, y) = pack(loom.colour_at(point.y < skirting_line ? wallpaper : carpet, x, y) * (1 - dimness));
  });
  applique_box(canvas, loom, {{all.min.x - 30, skirting_line - 16}, {all.max.x + 30, skirting_line + 10}}, 2,
               {.colour = rgb(0x8a7494), .weave = Weave::twill},
               {.lift = 3, .shadow = 0.5F, .inset = 6, .thread = {.colour = rgb(0xcfc0d0)}});
}

void paint_bed(Canvas& canvas, const Loom& loom, double half) {
  const double middle = design_size.x / 2;
  const auto piece = [&](double reach, double top, double bottom, double radius, const Fabric& fabric, Finish finish) {
    applique_box(canvas, loom, {{middle - reach, top}, {middle + reach, bottom}}, radius, fabric, finish);
  };
  piece(half + 8, 44, 420, 130, bed_wood, furniture_finish);
  piece(half - 20, 70, 420, 106, bed_padding, furniture_finish);
  for (const double side : {-1.0, 1.0}) {
    const double x = middle + side * (half + 8);
    applique_box(canvas, loom, {{x - 17, 170}, {x + 17, 700}}, 9, bed_wood, furniture_finish);
    applique_box(canvas, loom, physics::square({x, 156}, 50), 25, bed_wood, furniture_finish);
  }
  piece(half - 4, 204, 320, 22, bed_sheet, {.lift = 3, .puff = 6});
  piece(
      190, 116, 260, 46, pillowcase,
      {.lift = 6, .shadow = 0.5F, .puff = 13, .relief = 0.3F, .inset = 9, .thread = {.width = 2}, .stitch_length = 9});
}

void paint_furniture(Canvas& canvas, const Loom& loom, const std::filesystem::path& assets, double half) {
  const double aside = (design_size.x / 2 - half - 25) / 2;  // The middle of the wall that the bed leaves.
  const double size = std::min(1.1, aside / 100);
  const Vec2 lamp{design_size.x - aside, 636};
  glow(canvas, lamp - Vec2{0, 260 * size}, 330, lamp_light, 0.42F);
  sew_picture(canvas, loom, assets, "window", {aside, 250}, size);
  sew_picture(canvas, loom, assets, "basket", {aside, 640}, size);
  sew_picture(canvas, loom, assets, "lamp", lamp, size);
  paint_bed(canvas, loom, half);
}

/// `paint` works in the stage's units.
bool draw_set(Graphics& graphics, const std::string& name, std::function<void(Canvas&, const Loom&)> paint) {
  SpriteCache& sprites = graphics.sprites();
  const SDL_Point origin = sprites.pixel(on_stage(graphics, {}));
  const Sprite& set = sprites.order(
      fmt::format("{} {} {}", name, graphics.width(), graphics.height()),
      {{-origin.x, -origin.y, graphics.width(), graphics.height()}, std::move(paint), /*is_opaque=*/true});
  if (set.empty()) fill_box(graphics, {{}, graphics.size()}, wallpaper.colour);
  set.draw(origin);
  return !set.empty();
}

/// Open, its two tapes lie apart, and the teeth of the lower one sag.
void paint_zip(Canvas& canvas, const Loom& loom, double half, bool is_open) {
  const double gap = is_open ? 7 : 0;
  const Finish finish{.lift = 2, .shadow = 0.5F};
  applique_box(canvas, loom, {{-half, -zip_half_height}, {half, zip_half_height}}, 6, {.colour = rgb(0x241c38)},
               finish);
  for (const double side : {-1.0, 1.0}) {
    applique_box(canvas, loom, box_around({-half, side * gap}, {half, side * (zip_half_height + gap / 2)}, 0), 4,
                 zip_tape, finish);
    for (int tooth = 1; tooth < static_cast<int>(2 * half / tooth_pitch); ++tooth) {
      const double x = -half + (tooth + side / 4) * tooth_pitch;
      const double y = side * (gap + 1.5) + (is_open && side > 0 ? 1.5 * std::sin(x / 22) : 0);
      const double reach = is_open ? 3 : 4.5;
      stitch(canvas, {x, y - reach}, {x, y + reach}, zip_tooth);
    }
  }
}

}  // namespace

Bedroom::Bedroom(Graphics& graphics, std::size_t patches)
    : graphics_(graphics), quilt_(patches, {on_stage(graphics, bed_room.min), on_stage(graphics, bed_room.max)}) {}

Vec2 Bedroom::on_zip(double across) const { return on_stage(graphics_, {design_size.x / 2 + across, zip_line}); }

Vec2 Bedroom::on_way_out(double across) const {
  const double share = Spell{-post(), leap_length - post()}.share(across);
  return on_zip(across) + Vec2{0, (stage_floor - zip_line) * share - leap_height * (1 + share) * arc(share)};
}

bool Bedroom::is_mid_leap(double across) const { return Spell{-post(), leap_length - post()}.holds(across); }

double Bedroom::post() const { return 62 - half_width(); }

double Bedroom::wings() const { return graphics_.size().x / 2 + 90; }

bool Bedroom::draw_room() const {
  return draw_set(graphics_, fmt::format("bedroom {:.0f}", half_width()),
                  [assets = graphics_.assets(), half = half_width()](Canvas& canvas, const Loom& loom) {
                    paint_wall_and_floor(canvas, loom);
                    paint_furniture(canvas, loom, assets, half);
                  });
}

bool Bedroom::draw_zip(double parting) const {
  SpriteCache& sprites = graphics_.sprites();
  const double half = half_width() + 2;
  const PixelRect area = pixels_covering(box_around({-half, 0}, {half, 0}, 2 * zip_half_height), graphics_.scale());
  const int split = parting <= post() ? 0 : std::clamp(sprites.pixel(on_zip(parting)).x, 0, graphics_.width());
  bool is_painted = true;
  for (const bool is_open : {true, false}) {
    const Sprite& zip =
        sprites.order(fmt::format("zip {:.0f} {}", half, is_open),
                      {area, [=](Canvas& canvas, const Loom& loom) { paint_zip(canvas, loom, half, is_open); }});
    is_painted &= !zip.empty();
    const SDL_Rect part{is_open ? 0 : split, 0, is_open ? split : graphics_.width() - split, graphics_.height()};
    if (part.w == 0) continue;
    SDL_RenderSetClipRect(graphics_.renderer(), &part);
    zip.draw(sprites.pixel(on_zip(0)));
  }
  SDL_RenderSetClipRect(graphics_.renderer(), nullptr);
  return is_painted;
}

bool draw_bare_room(Graphics& graphics) { return draw_set(graphics, "bare room", paint_wall_and_floor); }

}  // namespace qs::render
