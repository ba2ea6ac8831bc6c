#pragma once

#include <future>
#include <map>
#include <memory>

#include "quarterstitch/render/graphics.hpp"
#include "quarterstitch/world/room.hpp"
#include "sprites/sprite.hpp"
#include "workers.hpp"

namespace qs::render {

class Scenery;

/// A room's scenery as opaque textures. Only the chunks in and near the view exist, so memory depends on the window's
/// size and not on the room's. Views are in pixels from the room's top left.
class Chunks {
 public:
  /// Starts painting `view`, and lines the chunks up with it so that a room that does not scroll needs the fewest.
  Chunks(Graphics& graphics, const world::Room& room, PixelRect view);

  /// Starts on whatever is in or near the view, and forgets what is far from it.
  void prepare(PixelRect view);

  /// Waits for any chunk in view that is not yet painted. Call `prepare` first.
  void draw(PixelRect view);

  std::size_t count() const { return chunks_.size(); }

 private:
  using Place = std::pair<int, int>;  ///< Column and row.
  struct Chunk {
    std::shared_ptr<std::packaged_task<Canvas()>> job;  ///< Workers hold it weakly: forgetting a chunk cancels it.
    std::future<Canvas> picture;
    Sprite sprite;
  };

  PixelRect places_in(PixelRect area) const;
  PixelRect area_of(Place place) const;
  void request(PixelRect area);

  SDL_Renderer* renderer_;
  PixelRect room_;
  PixelRect first_;  ///< The chunk at column 0, row 0.
  std::shared_future<std::shared_ptr<const Scenery>> scenery_;
  std::map<Place, Chunk> chunks_;
  Workers workers_;
};

}  // namespace qs::render
