#include "quarterstitch/render/photo.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "photo/route_thread.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/render/labels.hpp"
#include "quarterstitch/render/marks.hpp"
#include "quarterstitch/render/panel.hpp"
#include "quarterstitch/render/room_view.hpp"
#include "quarterstitch/world/step.hpp"
#include "sprites/patches.hpp"

namespace qs::render {
namespace {

constexpr int longest_natural_side = 4096;  // pixels
constexpr int frames_a_row = 6;
constexpr int frames_a_screen_high = 3;
constexpr int frame_gap = 4;  // pixels
constexpr SDL_Color between_frames{0x3c, 0x2c, 0x40, 0xff};
constexpr Vec2 caption_inset{46, 20};  // design units
constexpr Vec2 caption_size{80, 28};
constexpr TextStyle caption_style{.size = 15};

/// In tiles: the room, or one screen if that is more.
PictureSize tiles_shown(const world::Room& room) {
  return {std::max(room.columns(), world::screen_columns), std::max(room.rows(), world::screen_rows)};
}

Vec2 whole_extent(const world::Room& room) {
  const PictureSize tiles = tiles_shown(room);
  return {tiles.width * physics::tile_size, tiles.height * physics::tile_size};
}

/// A room being played in an unseen window.
class Studio {
 public:
  Studio(SDL_Renderer* renderer, const world::Room& room, const PhotoSettings& settings, Vec2 extent = design_size)
      : room_(room),
        graphics_(renderer, settings.assets, extent),
        view_(graphics_, room),
        state_(begin(room)),
        before_(state_) {
    view_.set_hud_shown(settings.hud);
    view_.reset(state_);
  }

  /// Ticks go on after a clear, as the animation does.
  void play_until(const world::Route& route, physics::Ticks moment) {
    for (; ticks_ < moment; ++ticks_) {
      before_ = state_;
      const world::Events events = step(room_, state_, keys_at(route, state_.clock));
      view_.on_tick(before_, state_, events);
    }
  }

  void draw() {
    graphics_.begin_frame();
    view_.draw(before_, state_, 1);
  }

  /// The square of the output that is as nearly centred on the runner as it can be.
  SDL_Rect square_round_runner(int side) const {
    const Vec2 centre = (state_.runner.position - view_.origin()) * graphics_.scale();
    return {std::clamp(static_cast<int>(centre.x) - side / 2, 0, graphics_.width() - side),
            std::clamp(static_cast<int>(centre.y) - side / 2, 0, graphics_.height() - side), side, side};
  }

  Graphics& graphics() { return graphics_; }
  Vec2 origin() const { return view_.origin(); }

 private:
  const world::Room& room_;
  Graphics graphics_;
  RoomView view_;
  world::State state_;
  world::State before_;
  physics::Ticks ticks_ = 0;
};

void draw_caption(Graphics& graphics, const SDL_Rect& frame, physics::Ticks moment) {
  const Vec2 at = Vec2{frame.x / graphics.scale(), frame.y / graphics.scale()} + caption_inset;
  patch(graphics.sprites(), Backing::label, caption_size).draw(graphics.sprites().pixel(at));
  draw_text(graphics, fmt::format("{} s", formats::seconds_text(moment)), at, caption_style);
}

void paste(SDL_Renderer* from, const SDL_Rect& part, SDL_Renderer* onto, SDL_Point corner) {
  const TextureHandle texture(checked(SDL_CreateTextureFromSurface(onto, capture(from).get()), "cannot copy a frame"));
  const SDL_Rect place{corner.x, corner.y, part.w, part.h};
  SDL_RenderCopy(onto, texture.get(), &part, &place);
}

}  // namespace

PictureSize natural_size(const world::Room& room) {
  const PictureSize tiles = tiles_shown(room);
  const int tile =
      std::min(static_cast<int>(physics::tile_size), longest_natural_side / std::max(tiles.width, tiles.height));
  return {tiles.width * tile, tiles.height * tile};
}

PictureSize smallest_size(const world::Room& room) {
  const PictureSize tiles = tiles_shown(room);
  return {tiles.width * smallest_tile, tiles.height * smallest_tile};
}

Offscreen photograph_room(const world::Room& room, const std::optional<world::Route>& route,
                          const PhotoSettings& settings) {
  Offscreen picture(settings.size.width, settings.size.height);
  Studio studio(picture.renderer(), room, settings, whole_extent(room));
  studio.draw();
  if (route) draw_route_thread(studio.graphics(), studio.origin(), room, *route);
  if (!settings.flaws.empty()) {
    Graphics full_size(picture.renderer(), settings.assets);
    const double shrink = studio.graphics().scale() / full_size.scale();
    draw_flaws(full_size, settings.flaws, studio.origin(), shrink);
    draw_flaw_list(full_size, settings.flaws);
  }
  return picture;
}

Offscreen photograph_attempts(const world::Room& room, const AttemptMarks& marks, std::string_view caption,
                              const PhotoSettings& settings) {
  Offscreen picture(settings.size.width, settings.size.height);
  Studio studio(picture.renderer(), room, settings, whole_extent(room));
  studio.draw();
  Graphics& graphics = studio.graphics();
  const SDL_Point corner = graphics.sprites().pixel(studio.origin());
  AttemptsOverlay(paint_attempts(marks, {corner.x, corner.y, graphics.width(), graphics.height()}, graphics.scale()))
      .draw(graphics, studio.origin());

  Graphics full_size(picture.renderer(), settings.assets);
  const std::array tags{
      Tag{Tag::Kind::words, std::string(caption), accent_ink},
      Tag{Tag::Kind::words, "blue cleared, orange failed  ·  cross: unravelled  ·  knot: gave up  ·  hoop: hardest"}};
  Clearance open{.output = full_size.size()};
  draw_ribbon(full_size, tags, Align::centre, open);
  return picture;
}

Offscreen photograph_moment(const world::Room& room, const world::Route& route, physics::Ticks moment,
                            const PhotoSettings& settings) {
  Offscreen picture(settings.size.width, settings.size.height);
  Studio studio(picture.renderer(), room, settings);
  studio.play_until(route, moment);
  studio.draw();
  return picture;
}

Offscreen photograph_strip(const world::Room& room, const world::Route& route,
                           const std::vector<physics::Ticks>& moments, const PhotoSettings& settings) {
  const int side = std::min(settings.size.width, settings.size.height / frames_a_screen_high);
  const int pitch = side + frame_gap;
  const int count = static_cast<int>(moments.size());
  const int rows = (count + frames_a_row - 1) / frames_a_row;
  const int columns = (count + rows - 1) / rows;
  Offscreen strip(columns * pitch + frame_gap, rows * pitch + frame_gap);
  SDL_SetRenderDrawColor(strip.renderer(), between_frames.r, between_frames.g, between_frames.b, between_frames.a);
  SDL_RenderClear(strip.renderer());

  const Offscreen screen(settings.size.width, settings.size.height);
  Studio studio(screen.renderer(), room, {.assets = settings.assets, .size = settings.size, .hud = false});
  for (int index = 0; index < count; ++index) {
    studio.play_until(route, moments[index]);
    studio.draw();
    const SDL_Rect frame = studio.square_round_runner(side);
    draw_caption(studio.graphics(), frame, moments[index]);
    paste(screen.renderer(), frame, strip.renderer(),
          {frame_gap + index % columns * pitch, frame_gap + index / columns * pitch});
  }
  return strip;
}

}  // namespace qs::render
