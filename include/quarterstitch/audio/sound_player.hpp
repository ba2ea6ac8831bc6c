#pragma once

#include <filesystem>
#include <iosfwd>
#include <memory>

#include "quarterstitch/audio/cues.hpp"
#include "quarterstitch/world/events.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::audio {

/// Turns what happens in a room into sound, and plays the music. It starts and stops SDL's audio itself, so have only
/// one at a time.
///
/// Sound is never a reason not to play: with no device, or without a file, it warns once and carries on in silence.
class SoundPlayer {
 public:
  /// `assets` holds `music`, and `sounds` with an OGG file for each of `sound_names()`, decoded in the background.
  /// `warnings` must outlive the player.
  SoundPlayer(const std::filesystem::path& assets, std::ostream& warnings);
  ~SoundPlayer();

  SoundPlayer(const SoundPlayer&) = delete;
  SoundPlayer& operator=(const SoundPlayer&) = delete;

  /// Starts the sounds for one tick's events. `state` is the state after that tick.
  void play(world::Events events, const world::State& state);
  void play(MenuSound sound);

  /// Fades out whatever is playing, then fades in `music/TUNE.ogg` and loops it; an empty name leaves silence.
  /// Returns at once, and needs no later call. Asking again for the same tune changes nothing.
  void play_music(const std::string& tune);

  /// From 0 (silent) to 1 (as recorded, the default). Applies to sounds already playing too.
  void set_effects_volume(double volume);
  void set_music_volume(double volume);

  /// Silences everything, and remembers the volumes.
  void set_muted(bool muted);

  bool has_device() const { return output_ != nullptr; }

 private:
  struct Output;

  void start(const std::string& sound);
  void apply_volumes() const;

  std::unique_ptr<Output> output_;
  Cues cues_;
  double effects_volume_ = 1;
  double music_volume_ = 1;
  bool muted_ = false;
};

}  // namespace qs::audio
