#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/render/attempts.hpp"
#include "quarterstitch/render/offscreen.hpp"
#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/route.hpp"

// Pictures of a room, taken without a window.
namespace qs::render {

struct PictureSize {
  int width = 1280;  ///< In pixels.
  int height = 720;

  friend bool operator==(PictureSize, PictureSize) = default;
};

struct PhotoSettings {
  std::filesystem::path assets;
  PictureSize size;
  bool hud = true;
  std::vector<formats::Flaw> flaws{};  ///< Marked on a picture of the whole room.
};

/// A size that shows the whole room: one screen, or for a larger room its own shape, at most 4096 pixels a side.
PictureSize natural_size(const world::Room& room);

/// The least size into which the whole room fits.
PictureSize smallest_size(const world::Room& room);

/// The whole room as it begins, with the route's path, if there is one, sewn over it.
Offscreen photograph_room(const world::Room& room, const std::optional<world::Route>& route,
                          const PhotoSettings& settings);

/// The same with many attempts over it, and a caption that says what its marks mean.
Offscreen photograph_attempts(const world::Room& room, const AttemptMarks& marks, std::string_view caption,
                              const PhotoSettings& settings);

/// What a window would show after `moment` ticks of the route.
Offscreen photograph_moment(const world::Room& room, const world::Route& route, physics::Ticks moment,
                            const PhotoSettings& settings);

/// Rising `moments` of the route, each cut square round the runner and captioned with its time, in rows. A frame is a
/// third as high as `settings.size`, and has no HUD.
Offscreen photograph_strip(const world::Room& room, const world::Route& route,
                           const std::vector<physics::Ticks>& moments, const PhotoSettings& settings);

}  // namespace qs::render
