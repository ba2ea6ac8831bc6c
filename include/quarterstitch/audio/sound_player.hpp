#pragma once

#include <filesystem>
#include <iosfwd>
#include <memory>

#include "quarterstitch/audio/cues.hpp"
#include "quarterstitch/world/events.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::audio {

/// Turns what happens in a room into sound. It starts and stops SDL's audio itself, so have only one at a time.
///
/// Sound is never a reason not to play: with no device, or without a file, it warns once and carries on in silence.
class SoundPlayer {
 public:
  /// `folder` holds an OGG file for each of `sound_names()`; they are decoded in the background.
  /// `warnings` must outlive the player.
  SoundPlayer(const std::filesystem::path& folder, std::ostream& warnings);
  ~SoundPlayer();

  SoundPlayer(const SoundPlayer&) = delete;
  SoundPlayer& operator=(const SoundPlayer&) = delete;

  /// Starts the sounds for one tick's events. `state` is the state after that tick.
  void play(world::Events events, const world::State& state);

  /// From 0 (silent) to 1 (as recorded, the default). Applies to sounds already playing too.
  void set_effects_volume(double volume);

  bool has_device() const { return output_ != nullptr; }

 private:
  struct Output;

  std::unique_ptr<Output> output_;
  Cues cues_;
};

}  // namespace qs::audio
