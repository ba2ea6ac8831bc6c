#include <SDL_mixer.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <random>
#include <set>
#include <sstream>

#include "mix.hpp"
#include "quarterstitch/audio/sound_player.hpp"

namespace qs::audio {
namespace {

namespace fs = std::filesystem;
using world::Event;

const fs::path sounds = fs::path(QUARTERSTITCH_SOURCE_DIR) / "assets/sounds";
const fs::path scores = fs::path(QUARTERSTITCH_SOURCE_DIR) / "tools/scores";

TEST(Cues, EachGravityHasItsOwnTurnNote) {
  Cues cues;
  EXPECT_EQ(cues.next(Event::turn, physics::up), "turn-up");
  EXPECT_EQ(cues.next(Event::turn, physics::up), "turn-up");
  EXPECT_EQ(cues.next(Event::turn, physics::left), "turn-left");
  EXPECT_EQ(cues.next(Event::turn, physics::down), "turn-down");
  EXPECT_EQ(cues.next(Event::turn, physics::right), "turn-right");
}

TEST(Cues, VariantsRotateWhateverIsHeardBetween) {
  Cues cues;
  for (const char* expected : {"jump-1", "jump-2", "jump-3", "jump-1"}) {
    EXPECT_EQ(cues.next(Event::jump, physics::down), expected);
    cues.next(Event::land, physics::down);
  }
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

  int warning_lines() const {
    const std::string text = warnings.str();
    return static_cast<int>(std::count(text.begin(), text.end(), '\n'));
  }

  bool warned(const std::string& words) const { return warnings.str().find(words) != std::string::npos; }

  const fs::path scratch = fs::temp_directory_path() / ("sounds " + std::to_string(std::random_device()()));
  std::ostringstream warnings;
};

TEST_F(Player, EveryEventStartsASoundOfItsOwn) {
  SoundPlayer player(sounds, warnings);
  std::set<Mix_Chunk*> heard;
  for (std::size_t index = 0; index < world::event_names.size(); ++index) {
    Mix_HaltChannel(-1);
    player.play({static_cast<Event>(index)}, {});
    heard.insert(Mix_GetChunk(0));
  }
  EXPECT_EQ(heard.size(), world::event_names.size());
  EXPECT_FALSE(heard.contains(nullptr));
  EXPECT_EQ(warnings.str(), "");
}

TEST_F(Player, EventsOnOneTickSoundTogether) {
  SoundPlayer player(sounds, warnings);
  play_paused(player, {Event::button, Event::zipper_open});
  EXPECT_EQ(Mix_Playing(-1), 2);
}

TEST_F(Player, ANewSoundIsHeardEvenWithEveryChannelBusy) {
  SoundPlayer player(sounds, warnings);
  const int channels = Mix_AllocateChannels(-1);
  for (int channel = 0; channel < channels; ++channel) play_paused(player, {Event::clear});
  play_paused(player, {Event::unravel});
  std::set<Mix_Chunk*> playing;
  for (int channel = 0; channel < channels; ++channel) playing.insert(Mix_GetChunk(channel));
  EXPECT_EQ(playing.size(), 2U);
}

TEST_F(Player, VolumeIsKeptBetweenSilentAndFull) {
  SoundPlayer player(sounds, warnings);
  for (const auto& [volume, expected] : {std::pair{0.5, 64}, {-1, 0}, {7, 128}}) {
    player.set_effects_volume(volume);
    EXPECT_EQ(Mix_Volume(-1, -1), expected);
  }
}

TEST_F(Player, NoDeviceGivesOneLineOfWarningAndNothingElse) {
  SDL_setenv("SDL_AUDIODRIVER", "alsa", /*overwrite=*/1);
  SDL_setenv("AUDIODEV", "no-such-card", /*overwrite=*/1);
  testing::internal::CaptureStderr();
  SoundPlayer player(sounds, warnings);
  player.set_effects_volume(0.5);
  player.play({Event::jump}, {});
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
  EXPECT_FALSE(player.has_device());
  EXPECT_EQ(warning_lines(), 1);
  EXPECT_TRUE(warned("no sound device"));
}

TEST_F(Player, AMissingFolderIsOneWarning) {
  SoundPlayer player(scratch, warnings);
  player.play({Event::jump}, {});
  EXPECT_EQ(warning_lines(), 1);
  EXPECT_TRUE(warned(scratch.string() + ": warning: the sounds folder is missing"));
}

TEST_F(Player, MissingAndDamagedFilesAreNamedOnceAndTheRestStillPlay) {
  fs::copy(sounds, scratch);
  fs::remove(scratch / "unravel.ogg");
  std::ofstream(scratch / "respawn.ogg") << "not a sound at all";
  SoundPlayer player(scratch, warnings);
  play_paused(player, {Event::unravel, Event::respawn});
  play_paused(player, {Event::unravel, Event::respawn, Event::clear});
  EXPECT_EQ(Mix_Playing(-1), 1);
  EXPECT_EQ(warning_lines(), 2);
  EXPECT_TRUE(warned("unravel.ogg: warning: this sound file is missing"));
  EXPECT_TRUE(warned("respawn.ogg: warning: this sound file cannot be read"));
}

/// Each shipped sound, as the mixer decodes it.
class Sound : public Player, public testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override {
    const SoundPlayer device(scratch, warnings);
    const std::unique_ptr<Mix_Chunk, decltype(&Mix_FreeChunk)> chunk(
        Mix_LoadWAV((sounds / (GetParam() + ".ogg")).string().c_str()), Mix_FreeChunk);
    ASSERT_TRUE(chunk) << Mix_GetError();
    const std::span samples(reinterpret_cast<const Sint16*>(chunk->abuf), chunk->alen / sizeof(Sint16));
    for (std::size_t index = 0; index < samples.size(); ++index) sound[index % 2].push_back(samples[index] / 32768.0);
  }

  double peak_of(std::size_t first, std::size_t count) const {
    synth::Stereo part;
    for (const int side : {0, 1}) std::copy_n(&sound[side][first], count, std::back_inserter(part[side]));
    return synth::peak(part);
  }

  synth::Stereo sound;
};

TEST_P(Sound, IsAtAnEvenLevelWithRoomForAnotherOnTop) {
  EXPECT_LT(synth::peak(sound), 0.5);
  EXPECT_NEAR(synth::loudness(sound), -22.5, 4);
}

TEST_P(Sound, StartsAndEndsWithoutAClick) {
  const std::size_t ending = synth::to_samples(0.01);
  EXPECT_LT(peak_of(0, 4), synth::from_decibels(-46));
  EXPECT_LT(peak_of(sound[0].size() - ending, ending), synth::from_decibels(-66));
}

TEST_P(Sound, IsTheWholeOfWhatItsScoreSays) {
  std::ostringstream text;
  text << std::ifstream(scores / (GetParam() + ".score")).rdbuf();
  synth::Stereo difference = synth::render(synth::read_score(text.str()));
  ASSERT_EQ(sound[0].size(), difference[0].size()) << "Cut short, or tools/make-sounds.sh needs running.";
  for (const int side : {0, 1}) {
    for (std::size_t index = 0; index < sound[side].size(); ++index) difference[side][index] -= sound[side][index];
  }
  // Encoding changes a sound a little; another sound would differ by at least its own loudness.
  EXPECT_LT(synth::loudness(difference), synth::loudness(sound) - 12);
}

std::string test_name(testing::TestParamInfo<std::string> sound) {
  std::replace(sound.param.begin(), sound.param.end(), '-', '_');
  return sound.param;
}

INSTANTIATE_TEST_SUITE_P(Shipped, Sound, testing::ValuesIn(sound_names()), test_name);

}  // namespace
}  // namespace qs::audio
