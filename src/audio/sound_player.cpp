#include "quarterstitch/audio/sound_player.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <ostream>
#include <utility>

#include "audio_thread.hpp"
#include "device.hpp"
#include "jukebox.hpp"
#include "sound_bank.hpp"

namespace qs::audio {
namespace {

constexpr int every_channel = -1;
constexpr std::chrono::milliseconds dip_length{1100};

/// SDL tells of new devices only while it has a sound server to ask, so they are looked for.
constexpr std::chrono::seconds between_searches{2};

/// The share of its volume that the music has, this long after an unravel.
double dipped_share(std::chrono::duration<double> since) {
  constexpr double lowest = 0.3;
  const double back = std::clamp(since / dip_length, 0.0, 1.0);
  return std::lerp(lowest, 1, back * back);
}

/// With every channel busy, the oldest sound has all but died away and is the one least missed.
int channel_to_use() {
  const int idle = Mix_GroupAvailable(every_channel);
  return idle >= 0 ? idle : Mix_GroupOldest(every_channel);
}

using Search = jobs::Job<std::unique_ptr<Device>>;

Search search_for_device(jobs::Workers& searcher, std::unique_ptr<Device> lost = nullptr) {
  return Search::start(searcher, [lost = std::move(lost)]() mutable -> std::unique_ptr<Device> {
    lost.reset();
    try {
      return std::make_unique<Device>();
    } catch (const NoDevice&) {
      return nullptr;
    }
  });
}

}  // namespace

SoundPlayer::SoundPlayer(const std::filesystem::path& assets, std::ostream& warnings)
    : assets_(assets), warnings_(warnings), searcher_(audio_thread()) {
  try {
    use(std::make_unique<Device>());
  } catch (const NoDevice& error) {
    warnings << fmt::format("warning: no sound device ({}); playing without sound until there is one\n", error.what());
  }
}

SoundPlayer::~SoundPlayer() = default;

void SoundPlayer::use(std::unique_ptr<Device> device) {
  device_ = std::move(device);
  if (!has_device()) return;
  if (!bank_) bank_ = std::make_unique<SoundBank>(assets_ / "sounds", warnings_);
  jukebox_ = std::make_unique<Jukebox>(assets_ / "music", warnings_);
  apply_volumes();
  jukebox_->play(tune_);
}

void SoundPlayer::lose_device() {
  if (!has_device()) return;
  jukebox_.reset();
  search_ = search_for_device(searcher_, std::move(device_));
}

void SoundPlayer::follow_device(std::chrono::microseconds now) {
  if (search_) {
    if (search_.is_done()) use(std::move(std::exchange(search_, {}).wait()));
    last_search_ = now;
  } else if (!has_device() && now >= last_search_ + between_searches) {
    search_ = search_for_device(searcher_);
  }
}

void SoundPlayer::follow_music(std::chrono::microseconds now) {
  now_ = now;
  if (!dipped_at_) return;
  if (now >= *dipped_at_ + dip_length) dipped_at_.reset();
  apply_volumes();
}

void SoundPlayer::play(world::Events events, const world::State& state) {
  if (!has_device()) return;
  if (events.has(world::Event::unravel)) dipped_at_ = now_;
  for (std::size_t index = 0; index < world::event_names.size(); ++index) {
    const auto event = static_cast<world::Event>(index);
    if (events.has(event)) start(cues_.next(event, state.runner.gravity));
  }
}

void SoundPlayer::play(MenuSound sound) {
  if (has_device()) start(cues_.next(sound));
}

void SoundPlayer::play_music(const std::string& tune) {
  tune_ = tune;
  if (has_device()) jukebox_->play(tune);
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
  if (Mix_Chunk* const chunk = bank_->find(sound)) Mix_PlayChannel(channel_to_use(), chunk, /*loops=*/0);
}

void SoundPlayer::apply_volumes() const {
  if (!has_device()) return;
  const auto level = [this](double volume) {
    return muted_ ? 0 : static_cast<int>(std::lround(std::clamp(volume, 0.0, 1.0) * MIX_MAX_VOLUME));
  };
  Mix_Volume(every_channel, level(effects_volume_));
  Mix_VolumeMusic(level(music_volume_ * (dipped_at_ ? dipped_share(now_ - *dipped_at_) : 1)));
}

}  // namespace qs::audio
