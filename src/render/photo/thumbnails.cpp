#include "quarterstitch/render/thumbnails.hpp"

#include <algorithm>
#include <future>
#include <list>

#include "photo/miniature.hpp"
#include "sprites/workshop.hpp"
#include "workers.hpp"

namespace qs::render {
namespace {

constexpr double faded_opacity = 0.45;

struct Thumbnail {
  std::shared_ptr<const world::Room> room;
  PictureSize size;
  int generation = 0;                                 ///< The graphics', when it was ordered.
  std::shared_ptr<std::packaged_task<Canvas()>> job;  ///< Dropping it cancels the order.
  std::future<Canvas> picture;                        ///< Empty once there is a sprite.
  Sprite sprite;
};

}  // namespace

struct Thumbnails::Album {
  Graphics& graphics;
  std::list<Thumbnail> kept;  ///< The last drawn comes first.
  Workers workers{1};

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
    const auto job = std::make_shared<std::packaged_task<Canvas()>>(
        [room, size, assets = graphics.assets()] { return paint_miniature(*room, assets, size); });
    kept.push_front({room, size, graphics.generation(), job, job->get_future()});
    // The newest order goes first: older ones may have scrolled out of sight.
    workers.add(
        [wanted = std::weak_ptr(job)] {
          if (const auto still_wanted = wanted.lock()) (*still_wanted)();
        },
        Workers::Turn::next);
    return kept.front();
  }
};

Thumbnails::Thumbnails(Graphics& graphics) : album_(new Album{graphics}) {}

Thumbnails::~Thumbnails() = default;

bool Thumbnails::draw(const std::shared_ptr<const world::Room>& room, const physics::Box& box, bool faded) {
  Graphics& graphics = album_->graphics;
  const SDL_Point size = graphics.workshop().pixel(box.max - box.min);
  Thumbnail& thumbnail = album_->find_or_order(room, {std::max(1, size.x), std::max(1, size.y)});
  if (thumbnail.picture.valid()) {
    if (thumbnail.picture.wait_for(std::chrono::seconds{0}) != std::future_status::ready) {
      graphics.ask_for_frame();
      return false;
    }
    thumbnail.sprite = Sprite(graphics.renderer(), thumbnail.picture.get());
    thumbnail.job.reset();
  }
  thumbnail.sprite.draw(graphics.workshop().pixel(box.min), {.opacity = faded ? faded_opacity : 1});
  return true;
}

std::size_t Thumbnails::count() const { return album_->kept.size(); }

}  // namespace qs::render
