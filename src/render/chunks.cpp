#include "chunks.hpp"

#include <algorithm>
#include <cmath>

#include "quarterstitch/render/graphics.hpp"

namespace qs::render {
namespace {

constexpr Vec2 chunk_size{design_size.x / 4, design_size.y / 2};

int floor_divide(int value, int by) { return floor_to_int(static_cast<double>(value) / by); }

/// The view, widened along each axis on which it can scroll.
PixelRect surroundings(PixelRect view, PixelRect room, int margin) {
  const PixelRect reach = intersection(view.grown(margin), room);
  const bool across = room.width > view.width;
  const bool down = room.height > view.height;
  return {across ? reach.x : view.x, down ? reach.y : view.y, across ? reach.width : view.width,
          down ? reach.height : view.height};
}

/// SDL's software renderer copies rows of an even width eight bytes at a time, and leaves others to the quicker
/// `memcpy`.
PixelRect with_odd_width(PixelRect area) { return {area.x, area.y, area.width | 1, area.height}; }

}  // namespace

Chunks::Chunks(const Setup& setup, const world::Room& room, PixelRect view)
    : renderer_(setup.renderer),
      bleed_(static_cast<int>(std::ceil(bleed * setup.scale))),
      margin_(static_cast<int>(setup.margin * setup.scale)),
      room_(pixels_covering(room.bounds(), setup.scale)),
      first_(pixels_covering({{}, chunk_size}, setup.scale).moved(view.x, view.y)),
      workers_(setup.workers) {
  scenery_ =
      jobs::Job<Scenery>::of([kit = setup.kit, tiles = room.plan().tiles, markings = markings_of(room),
                              site = site_of(room.plan())] { return Scenery(kit.get(), tiles, markings, site); });
  prepare(view);
}

bool Chunks::Chunk::is_painted() const { return !picture || picture.is_done(); }

PixelRect Chunks::places_in(PixelRect area) const {
  const int column = floor_divide(area.x - first_.x, first_.width);
  const int row = floor_divide(area.y - first_.y, first_.height);
  return {column, row, floor_divide(area.right() - 1 - first_.x, first_.width) - column + 1,
          floor_divide(area.bottom() - 1 - first_.y, first_.height) - row + 1};
}

PixelRect Chunks::area_of(Place place) const {
  return first_.moved(place.first * first_.width, place.second * first_.height);
}

void Chunks::request(PixelRect area, jobs::Turn turn) {
  for_each_pixel(places_in(area), [&](int column, int row) {
    const auto [entry, is_new] = chunks_.try_emplace({column, row});
    Chunk& chunk = entry->second;
    if (is_new) {
      const PixelRect piece = with_odd_width(area_of({column, row}).grown(bleed_));
      chunk.picture = jobs::Job<Canvas>::of([scenery = scenery_, piece] { return scenery.get().paint(piece); });
    } else if (turn == jobs::Turn::last || chunk.hurried || chunk.is_painted()) {
      return;
    }
    chunk.hurried = turn == jobs::Turn::next;
    chunk.picture.queue(workers_, turn);
  });
}

void Chunks::prepare(PixelRect view, std::optional<PixelRect> next_view) {
  // Chunks are kept further out than they are asked for, so that pacing to and fro repaints nothing.
  const PixelRect kept = places_in(view.grown(margin_ * 4 / 3));
  const PixelRect awaited = places_in(next_view.value_or(view));
  std::erase_if(chunks_, [&](const auto& entry) {
    const auto [column, row] = entry.first;
    return !kept.contains(column, row) && !awaited.contains(column, row);
  });
  if (next_view) request(*next_view, jobs::Turn::next);
  request(view, jobs::Turn::next);
  request(surroundings(view, room_, margin_), jobs::Turn::last);
}

void Chunks::keep_whole_room() { margin_ = std::max({margin_, room_.width, room_.height}); }

bool Chunks::is_complete(PixelRect view) const {
  bool complete = true;
  for_each_pixel(places_in(surroundings(view, room_, margin_)), [&](int column, int row) {
    const auto entry = chunks_.find({column, row});
    complete = complete && entry != chunks_.end() && !entry->second.sprite.empty();
  });
  return complete;
}

PixelRect Chunks::unpainted(PixelRect view) const {
  SDL_Rect bounds{};
  for_each_pixel(places_in(view), [&](int column, int row) {
    if (chunks_.at({column, row}).is_painted()) return;
    const PixelRect area = intersection(area_of({column, row}), view);
    const SDL_Rect gap{area.x, area.y, area.width, area.height};
    SDL_UnionRect(&bounds, &gap, &bounds);
  });
  return {bounds.x, bounds.y, bounds.w, bounds.h};
}

void Chunks::finish(PixelRect area, const std::stop_token& stop) {
  for (const bool waits : {false, true}) {
    for_each_pixel(places_in(area), [&](int column, int row) {
      const jobs::Job<Canvas>& picture = chunks_.at({column, row}).picture;
      if (!picture || stop.stop_requested()) return;
      if (waits) {
        picture.get();
      } else {
        picture.make();
      }
    });
  }
}

void Chunks::upload_painted() {
  for (auto& [place, chunk] : chunks_) {
    if (!chunk.picture || !chunk.is_painted()) continue;
    chunk.sprite = Sprite::opaque(renderer_, chunk.picture.get());
    chunk.picture = {};
  }
}

void Chunks::draw(PixelRect area, SDL_Point corner, double stretch) {
  upload_painted();
  for_each_pixel(places_in(area), [&](int column, int row) {
    const Sprite& sprite = chunks_.at({column, row}).sprite;
    stretch == 1 ? sprite.draw(corner) : sprite.draw_roughly(corner, stretch);
  });
}

}  // namespace qs::render
