#include "quarterstitch/render/thumbnails.hpp"

#include <algorithm>
#include <list>
#include <stop_token>

#include "photo/miniature.hpp"
#include "quarterstitch/jobs/job.hpp"
#include "sprites/sprite_cache.hpp"

namespace qs::render {
namespace {

constexpr double faded_opacity = 0.45;

}  // namespace

struct Thumbnail {
  std::shared_ptr<const world::Room> room;
  PictureSize size;
  int generation = 0;         ///< The graphics', when it was ordered.
  jobs::Job<Canvas> picture;  ///< Empty once there is a sprite.

  Sprite sprite;
};

struct Thumbnails::Album {
  Graphics& graphics;
  jobs::Workers workers{1, jobs::Rank::patient};  ///< Its own, since one picture can take seconds.
  /// The last drawn comes first. Declared after the workers, so that it is cancelled before they are waited for.
  std::list<Thumbnail> kept;

  Thumbnail& find_or_order(const std::shared_ptr<const world::Room>& room, PictureSize size) {
    kept.remove_if([&](const Thumbnail& each) { return each.generation != graphics.generation(); });
    const auto found = std::find_if(kept.begin(), kept.end(), [&](const Thumbnail& each) {
      return each.size == size && each.room->plan() == room->plan();
    });
    if (found != kept.end()) {
      kept.splice(kept.begin(), kept, found);
      return kept.front();
    }
    if (kept.size() == most_kept) kept.pop_back();
    Thumbnail& ordered = kept.emplace_front();
    ordered.room = room;
    ordered.size = size;
    ordered.generation = graphics.generation();
    ordered.picture = jobs::Job<Canvas>::of([room, size, assets = graphics.assets()](const std::stop_token& stop) {
      return paint_miniature(*room, assets, size, stop);
    });
    // The newest order goes first: older ones may have scrolled out of sight.
    ordered.picture.queue(workers, jobs::Turn::next);
    return kept.front();
  }
};

Thumbnails::Thumbnails(Graphics& graphics) : album_(new Album{graphics}) {}

Thumbnails::~Thumbnails() = default;

bool Thumbnails::draw(const std::shared_ptr<const world::Room>& room, const physics::Box& box, bool faded) {
  Graphics& graphics = album_->graphics;
  const SDL_Point size = graphics.sprites().pixel(box.max - box.min);
  Thumbnail& thumbnail = album_->find_or_order(room, {std::max(1, size.x), std::max(1, size.y)});
  if (thumbnail.picture) {
    if (!thumbnail.picture.is_done()) {
      graphics.ask_for_frame();
      return false;
    }
    thumbnail.sprite = Sprite(graphics.renderer(), thumbnail.picture.get());
    thumbnail.picture = {};
  }
  thumbnail.sprite.draw(graphics.sprites().pixel(box.min), {.opacity = faded ? faded_opacity : 1});
  return true;
}

std::size_t Thumbnails::count() const { return album_->kept.size(); }

}  // namespace qs::render
