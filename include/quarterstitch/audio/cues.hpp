#pragma once

#include <array>
#include <string>
#include <vector>

#include "quarterstitch/physics/vec2.hpp"
#include "quarterstitch/world/events.hpp"

namespace qs::audio {

/// The device's rate in Hz. Sounds are made at this rate too, since SDL2_mixer cuts short one that it resamples.
inline constexpr int sample_rate = 44100;
inline constexpr int stereo = 2;  ///< Channels.

/// What can be heard that is no event of the world's: a menu, a scene of the story, or a shut zipper.
enum class MenuSound : std::uint8_t {
  move,
  confirm,
  back,
  star,
  unzip,
  zip,
  scatter,
  startle,
  stitch,
  sewn,
  snore,
  rattle
};

/// In the order of the enum.
inline constexpr auto menu_sound_names = std::to_array<std::string_view>(
    {"menu_move", "menu_confirm", "menu_back", "menu_star", "story_unzip", "story_zip", "story_scatter",
     "story_startle", "story_stitch", "story_sewn", "story_snore", "zipper_shut"});

/// The sounds that an event can make, as file names without `.ogg`: `clear`, `jump-2`, `turn-left`.
std::vector<std::string> sound_names(world::Event event);
std::vector<std::string> sound_names(MenuSound sound);

/// The sounds of every event and of the menus.
std::vector<std::string> sound_names();

/// Chooses which of its sounds an event makes.
class Cues {
 public:
  /// A turn has a note for each gravity that it can lead to. Other events take their variants in rotation.
  std::string next(world::Event event, physics::Vec2 gravity);
  std::string next(MenuSound sound);

 private:
  std::array<std::size_t, world::event_names.size()> times_heard_{};
  std::array<std::size_t, menu_sound_names.size()> times_heard_in_menus_{};
};

}  // namespace qs::audio
