#pragma once

#include <SDL_mixer.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

#include "mix.hpp"
#include "quarterstitch/audio/sound_player.hpp"

namespace qs::audio {

namespace fs = std::filesystem;

inline const fs::path assets = fs::path(QUARTERSTITCH_SOURCE_DIR) / "assets";
inline const fs::path scores = fs::path(QUARTERSTITCH_SOURCE_DIR) / "tools/scores";

inline void expect_rendering_of(const fs::path& score, const synth::Stereo& sound) {
  std::ostringstream text;
  text << std::ifstream(score).rdbuf();
  synth::Stereo difference = synth::render(synth::read_score(text.str()));
  ASSERT_EQ(sound[0].size(), difference[0].size()) << "Cut short, or tools/make-sounds.sh needs running.";
  for (const int side : {0, 1}) {
    for (std::size_t index = 0; index < sound[side].size(); ++index) difference[side][index] -= sound[side][index];
  }
  // Encoding changes a sound a little; another sound would differ by at least its own loudness.
  EXPECT_LT(synth::loudness(difference), synth::loudness(sound) - 12);
}

class Player : public testing::Test {
 protected:
  Player() { SDL_setenv("SDL_AUDIODRIVER", "dummy", /*overwrite=*/1); }
  ~Player() override { fs::remove_all(scratch); }

  /// Holds the mixer still, so that no sound ends while a test looks at it.
  static void play_paused(SoundPlayer& player, world::Events events) {
    player.play(events, {});
    Mix_Pause(-1);
  }

  /// As the mixer decodes it.
  synth::Stereo decode(const fs::path& file) {
    const SoundPlayer device(scratch, warnings);
    const std::unique_ptr<Mix_Chunk, decltype(&Mix_FreeChunk)> chunk(Mix_LoadWAV(file.string().c_str()), Mix_FreeChunk);
    if (!chunk) throw std::runtime_error(file.string() + ": " + Mix_GetError());
    const std::span samples(reinterpret_cast<const Sint16*>(chunk->abuf), chunk->alen / sizeof(Sint16));
    synth::Stereo sound;
    for (std::size_t index = 0; index < samples.size(); ++index) sound[index % 2].push_back(samples[index] / 32768.0);
    return sound;
  }

  int warning_lines() const {
    const std::string text = warnings.str();
    return static_cast<int>(std::count(text.begin(), text.end(), '\n'));
  }

  bool warned(const std::string& words) const { return warnings.str().find(words) != std::string::npos; }

  const fs::path scratch = fs::temp_directory_path() / ("sounds " + std::to_string(std::random_device()()));
  std::ostringstream warnings;
};

}  // namespace qs::audio
