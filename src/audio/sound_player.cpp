#include "quarterstitch/audio/sound_player.hpp"

#include <algorithm>
#include <cmath>
#include <ostream>

#include "device.hpp"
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
  Output(const std::filesystem::path& folder, std::ostream& warnings) : bank(folder, warnings) {}

  Device device;
  SoundBank bank;
};

SoundPlayer::SoundPlayer(const std::filesystem::path& folder, std::ostream& warnings) {
  try {
    output_ = std::make_unique<Output>(folder, warnings);
  } catch (const NoDevice& error) {
    warnings << "warning: no sound device (" << error.what() << "); playing without sound\n";
  }
}

SoundPlayer::~SoundPlayer() = default;

void SoundPlayer::play(world::Events events, const world::State& state) {
  if (!has_device()) return;
  for (std::size_t index = 0; index < world::event_names.size(); ++index) {
    const auto event = static_cast<world::Event>(index);
    if (!events.has(event)) continue;
    if (Mix_Chunk* const chunk = output_->bank.find(cues_.next(event, state.runner.gravity))) {
      Mix_PlayChannel(channel_to_use(), chunk, /*loops=*/0);
    }
  }
}

void SoundPlayer::set_effects_volume(double volume) {
  if (!has_device()) return;
  Mix_Volume(every_channel, static_cast<int>(std::lround(std::clamp(volume, 0.0, 1.0) * MIX_MAX_VOLUME)));
}

}  // namespace qs::audio
