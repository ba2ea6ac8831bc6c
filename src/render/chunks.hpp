#pragma once

#include <map>
#include <optional>
#include <stop_token>

#include "quarterstitch/jobs/job.hpp"
#include "quarterstitch/render/scenery/scenery.hpp"
#include "quarterstitch/world/room.hpp"
#include "sprites/sprite_cache.hpp"

namespace qs::render {

/// A room's scenery at one scale, as opaque textures. Unless it is told to keep the whole room, only the chunks in and
/// near the view exist, so memory depends on the window's size and not on the room's. Views are in pixels from the
/// room's top left.
class Chunks {
 public:
  /// px by which each chunk overlaps the next, so that a shake or a stretch opens no gap.
  static constexpr double bleed = 3;

  struct Setup {
    SDL_Renderer* renderer;
    PendingKit kit;
    double scale;   ///< The kit's.
    double margin;  ///< px beyond the view that are painted ahead, where the room scrolls.
    jobs::Workers& workers;
  };

  /// Starts painting `view`, and lines the chunks up with it so that a room that does not scroll needs the fewest.
  Chunks(const Setup& setup, const world::Room& room, PixelRect view);

  /// Starts on whatever is in or near the view, or in the one that it is about to cut to, and forgets the rest.
  void prepare(PixelRect view, std::optional<PixelRect> next_view = {});

  /// From the next `prepare` on, all of the room counts as near the view.
  void keep_whole_room();

  /// Whether all that is near the view has become textures, so that no work is left until the view leaves it.
  bool is_complete(PixelRect view) const;

  /// The bounds of the part of the view that is still being painted. Call `prepare` first, as for those below.
  PixelRect unpainted(PixelRect view) const;

  /// Helps to paint an area, and waits for the rest of it. With `stop`, it gives up between two chunks.
  void finish(PixelRect area, const std::stop_token& stop = {});

  /// Makes textures of the chunks that are painted. `draw` does so too.
  void upload_painted();

  /// Draws the painted chunks of an area, `stretch` times their size, with the room's top left at `corner`. Throws
  /// whatever stopped any chunk from being painted.
  void draw(PixelRect area, SDL_Point corner, double stretch = 1);

  std::size_t count() const { return chunks_.size(); }

 private:
  using Place = std::pair<int, int>;  ///< Column and row.
  struct Chunk {
    jobs::Job<Canvas> picture;  ///< Empty once there is a sprite.
    bool hurried = false;
    Sprite sprite;

    bool is_painted() const;
  };

  PixelRect places_in(PixelRect area) const;
  PixelRect area_of(Place place) const;
  void request(PixelRect area, jobs::Turn turn);

  SDL_Renderer* renderer_;
  int bleed_;
  int margin_;
  PixelRect room_;
  PixelRect first_;  ///< The chunk at column 0, row 0.
  jobs::Job<Scenery> scenery_;
  std::map<Place, Chunk> chunks_;
  jobs::Workers& workers_;
};

}  // namespace qs::render
