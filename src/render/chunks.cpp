#include "chunks.hpp"

#include "quarterstitch/render/scenery/scenery.hpp"
#include "sprites/workshop.hpp"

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

Markings markings_of(const world::Room& room) {
  Markings markings{.zones = room.plan().zones, .track = {centre_of(room.zipper())}};
  for (const physics::Cell stop : room.plan().track.stops) markings.track.push_back(centre_of(stop));
  return markings;
}

}  // namespace

Chunks::Chunks(Graphics& graphics, const world::Room& room, PixelRect view) : renderer_(graphics.renderer()) {
  Workshop& workshop = graphics.workshop();
  const SDL_Point room_size = workshop.pixel(room.bounds().max);
  const SDL_Point size = workshop.pixel(chunk_size);
  room_ = {0, 0, room_size.x, room_size.y};
  first_ = {view.x, view.y, size.x, size.y};
  scenery_ = std::async(std::launch::async, [kit = workshop.kit(room.plan().theme), tiles = room.plan().tiles,
                                             markings = markings_of(room)] {
    return std::make_shared<const Scenery>(kit.get(), tiles, markings);
  });
  prepare(view);
}

PixelRect Chunks::places_in(PixelRect area) const {
  const int column = floor_divide(area.x - first_.x, first_.width);
  const int row = floor_divide(area.y - first_.y, first_.height);
  return {column, row, floor_divide(area.right() - 1 - first_.x, first_.width) - column + 1,
          floor_divide(area.bottom() - 1 - first_.y, first_.height) - row + 1};
}

PixelRect Chunks::area_of(Place place) const {
  return first_.moved(place.first * first_.width, place.second * first_.height);
}

void Chunks::request(PixelRect area) {
  for_each_pixel(places_in(area), [&](int column, int row) {
    const auto [entry, is_new] = chunks_.try_emplace({column, row});
    if (!is_new) return;
    Chunk& chunk = entry->second;
    chunk.job = std::make_shared<std::packaged_task<Canvas()>>(
        [scenery = scenery_, piece = area_of({column, row})] { return scenery.get()->paint(piece); });
    chunk.picture = chunk.job->get_future();
    workers_.add([wanted = std::weak_ptr(chunk.job)] {
      if (const auto job = wanted.lock()) (*job)();
    });
  });
}

void Chunks::prepare(PixelRect view) {
  // Chunks are kept further out than they are asked for, so that pacing to and fro repaints nothing.
  const PixelRect kept = places_in(view.grown(first_.height * 3 / 2));
  std::erase_if(chunks_, [&](const auto& entry) { return !kept.contains(entry.first.first, entry.first.second); });
  request(view);
  request(surroundings(view, room_, first_.width));
}

void Chunks::draw(PixelRect view) {
  for_each_pixel(places_in(view), [&](int column, int row) {
    Chunk& chunk = chunks_.at({column, row});
    if (chunk.picture.valid()) {
      chunk.sprite = Sprite::opaque(renderer_, chunk.picture.get());
      chunk.job.reset();
    }
    chunk.sprite.draw({-view.x, -view.y});
  });
}

}  // namespace qs::render
