#pragma once

#include <memory>

#include "quarterstitch/physics/box.hpp"
#include "quarterstitch/render/graphics.hpp"
#include "quarterstitch/world/room.hpp"

namespace qs::render {

/// Small pictures of whole rooms, painted on another thread. It keeps the few that were drawn last.
class Thumbnails {
 public:
  static constexpr std::size_t most_kept = 16;

  /// The graphics must outlive it.
  explicit Thumbnails(Graphics& graphics);
  ~Thumbnails();
  Thumbnails(const Thumbnails&) = delete;
  Thumbnails& operator=(const Thumbnails&) = delete;

  /// Draws the room in a box of design units, if its picture is ready, and says whether it was. If not, it orders the
  /// picture and asks for another frame; it never waits. A picture that could not be painted throws its error here.
  bool draw(const std::shared_ptr<const world::Room>& room, const physics::Box& box, bool faded = false);

  /// Those painted or on order.
  std::size_t count() const;

 private:
  struct Album;
  std::unique_ptr<Album> album_;
};

}  // namespace qs::render
