#pragma once

#include <chrono>
#include <filesystem>
#include <iosfwd>
#include <memory>
#include <optional>

#include "quarterstitch/audio/cues.hpp"
#include "quarterstitch/jobs/job.hpp"
#include "quarterstitch/world/events.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::audio {

class Device;
class Jukebox;
class SoundBank;

/// Turns what happens in a room into sound, and plays the music. It starts and stops SDL's audio itself, so have only
/// one at a time.
///
/// Sound is never a reason not to play: with no device, or without a file, it warns once and carries on in silence.
/// When a device comes, so does the sound.
class SoundPlayer {
 public:
  /// `assets` holds `music`, and `sounds` with an OGG file for each of `sound_names()`, decoded in the background.
  /// `warnings` must outlive the player.
  SoundPlayer(const std::filesystem::path& assets, std::ostream& warnings);
  ~SoundPlayer();

  SoundPlayer(const SoundPlayer&) = delete;
  SoundPlayer& operator=(const SoundPlayer&) = delete;

  /// Starts the sounds for one tick's events. `state` is the state after that tick. An unravel makes the music dip.
  void play(world::Events events, const world::State& state);
  void play(MenuSound sound);

  /// Fades out whatever is playing, then fades in `music/TUNE.ogg`, or the file at an absolute path, and loops it. An
  /// empty name leaves silence. Returns at once, and needs no later call. Asking again for the same tune changes
  /// nothing.
  void play_music(const std::string& tune);

  /// From 0 (silent) to 1 (as recorded, the default). Applies to sounds already playing too.
  void set_effects_volume(double volume);
  void set_music_volume(double volume);

  /// Silences everything, and remembers the volumes.
  void set_muted(bool muted);

  /// Call when SDL reports that the device in use has gone.
  void lose_device();

  /// Call often. While there is no device it looks for one every few seconds, on another thread.
  void follow_device(std::chrono::microseconds now);

  /// Call often: it brings the music back after a dip.
  void follow_music(std::chrono::microseconds now);

  bool has_device() const { return device_ != nullptr; }

 private:
  void use(std::unique_ptr<Device> device);

  void start(const std::string& sound);
  void apply_volumes() const;

  std::filesystem::path assets_;
  std::ostream& warnings_;
  std::unique_ptr<SoundBank> bank_;  ///< From the first device on.
  std::unique_ptr<Device> device_;
  std::unique_ptr<Jukebox> jukebox_;  ///< While there is a device.
  jobs::Workers searcher_;
  jobs::Job<std::unique_ptr<Device>> search_;  ///< While it runs, SDL's audio is that thread's alone.
  std::chrono::microseconds last_search_{};
  std::string tune_;
  Cues cues_;
  double effects_volume_ = 1;
  double music_volume_ = 1;
  bool muted_ = false;
  std::chrono::microseconds now_{};
  std::optional<std::chrono::microseconds> dipped_at_;
};

}  // namespace qs::audio
