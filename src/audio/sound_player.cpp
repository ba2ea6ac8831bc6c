#include "quarterstitch/audio/sound_player.hpp"

#include <algorithm>
#include <cmath>
#include <ostream>

#include "device.hpp"
#include "jukebox.hpp"
#include "sound_bank.hpp"

namespace qs::audio {
namespace {

constexpr int every_channel = -1;

/// With every channel busy, the oldest sound has all but died away and is the one least missed.
int channel_to_use() {
  const int idle = Mix_GroupAvailable(every_channel);
  return idle >= 0 ? idle : Mix_GroupOldest(every_channel);
}

}  // namespace

struct SoundPlayer::Output {
  Output(const std::filesystem::path& assets, std::ostream& warnings)
      : bank(assets / "sounds", warnings), jukebox(assets / "music", warnings) {}

  Device device;
  SoundBank bank;
  Jukebox jukebox;
};

SoundPlayer::SoundPlayer(const std::filesystem::path& assets, std::ostream& warnings) {
  try {
    output_ = std::make_unique<Output>(assets, warnings);
  } catch (const NoDevice& error) {
    warnings << "warning: no sound device (" << error.what() << "); playing without sound\n";
  }
}

SoundPlayer::~SoundPlayer() = default;

void SoundPlayer::play(world::Events events, const world::State& state) {
  if (!has_device()) return;
  for (std::size_t index = 0; index < world::event_names.size(); ++index) {
    const auto event = static_cast<world::Event>(index);
    if (events.has(event)) start(cues_.next(event, state.runner.gravity));
  }
}

void SoundPlayer::play(MenuSound sound) {
  if (has_device()) start(cues_.next(sound));
}

void SoundPlayer::play_music(const std::string& tune) {
  if (has_device()) output_->jukebox.play(tune);
}

void SoundPlayer::set_effects_volume(double volume) {
  effects_volume_ = volume;
  apply_volumes();
}

void SoundPlayer::set_music_volume(double volume) {
  music_volume_ = volume;
  apply_volumes();
}

void SoundPlayer::set_muted(bool muted) {
  muted_ = muted;
  apply_volumes();
}

void SoundPlayer::start(const std::string& sound) {
  if (Mix_Chunk* const chunk = output_->bank.find(sound)) Mix_PlayChannel(channel_to_use(), chunk, /*loops=*/0);
}

void SoundPlayer::apply_volumes() const {
  if (!has_device()) return;
  const auto level = [this](double volume) {
    return muted_ ? 0 : static_cast<int>(std::lround(std::clamp(volume, 0.0, 1.0) * MIX_MAX_VOLUME));
  };
  Mix_Volume(every_channel, level(effects_volume_));
  Mix_VolumeMusic(level(music_volume_));
}

}  // namespace qs::audio
