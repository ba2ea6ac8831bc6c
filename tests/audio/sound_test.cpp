#include <SDL.h>
#include <SDL_mixer.h>
#include <SDL_timer.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <set>
#include <sstream>

#include "player_fixture.hpp"
#include "sound_bank.hpp"

namespace qs::audio {
namespace {

using world::Event;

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

TEST_F(Player, EveryEventStartsASoundOfItsOwn) {
  SoundPlayer player(assets, warnings);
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

TEST_F(Player, EveryMenuSoundIsItsOwn) {
  SoundPlayer player(assets, warnings);
  std::set<Mix_Chunk*> heard{nullptr};
  for (const MenuSound sound :
       {MenuSound::move, MenuSound::move, MenuSound::confirm, MenuSound::back, MenuSound::star}) {
    Mix_HaltChannel(-1);
    player.play(sound);
    EXPECT_TRUE(heard.insert(Mix_GetChunk(0)).second);
  }
}

TEST_F(Player, MuteSilencesBothVolumesAndRemembersThem) {
  SoundPlayer player(assets, warnings);
  const auto levels = [] { return std::pair(Mix_Volume(-1, -1), Mix_VolumeMusic(-1)); };
  player.set_effects_volume(0.5);
  player.set_muted(true);
  player.set_music_volume(0.25);
  EXPECT_EQ(levels(), std::pair(0, 0));
  player.set_muted(false);
  EXPECT_EQ(levels(), std::pair(64, 32));
}

TEST_F(Player, EventsOnOneTickSoundTogether) {
  SoundPlayer player(assets, warnings);
  play_paused(player, {Event::button, Event::zipper_open});
  EXPECT_EQ(Mix_Playing(-1), 2);
}

TEST_F(Player, ANewSoundIsHeardEvenWithEveryChannelBusy) {
  SoundPlayer player(assets, warnings);
  const int channels = Mix_AllocateChannels(-1);
  for (int channel = 0; channel < channels; ++channel) play_paused(player, {Event::clear});
  play_paused(player, {Event::unravel});
  std::set<Mix_Chunk*> playing;
  for (int channel = 0; channel < channels; ++channel) playing.insert(Mix_GetChunk(channel));
  EXPECT_EQ(playing.size(), 2U);
}

TEST_F(Player, VolumeIsKeptBetweenSilentAndFull) {
  SoundPlayer player(assets, warnings);
  for (const auto& [volume, expected] : {std::pair{0.5, 64}, {-1, 0}, {7, 128}}) {
    player.set_effects_volume(volume);
    EXPECT_EQ(Mix_Volume(-1, -1), expected);
  }
}

TEST_F(Player, NoDeviceGivesOneLineOfWarningAndNothingElse) {
  SDL_setenv("SDL_AUDIODRIVER", "alsa", /*overwrite=*/1);
  SDL_setenv("AUDIODEV", "no-such-card", /*overwrite=*/1);
  testing::internal::CaptureStderr();
  SoundPlayer player(assets, warnings);
  player.set_effects_volume(0.5);
  player.play({Event::jump}, {});
  player.play(MenuSound::move);
  player.play_music("meadow");
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
  EXPECT_FALSE(player.has_device());
  EXPECT_EQ(warning_lines(), 1);
  EXPECT_TRUE(warned("no sound device"));
}

TEST_F(Player, NoDeviceIsWaitedForOnAWindowsThatListsNone) {
  SDL_setenv("SDL_AUDIODRIVER", "wasapi", /*overwrite=*/1);
  const bool lists_none = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 && SDL_GetNumAudioDevices(/*iscapture=*/0) == 0;
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
  if (!lists_none) GTEST_SKIP() << "it needs Windows, with no sound device";
  const SoundPlayer player(assets, warnings);
  EXPECT_TRUE(warned("no sound device (Windows lists none)"));
}

TEST_F(Player, SoundFollowsADeviceThatComesAndGoes) {
  SDL_setenv("SDL_AUDIODRIVER", "none", /*overwrite=*/1);
  SoundPlayer player(assets, warnings);
  player.set_effects_volume(0.5);
  player.play_music("meadow");
  ASSERT_FALSE(player.has_device());
  SDL_setenv("SDL_AUDIODRIVER", "dummy", /*overwrite=*/1);

  std::chrono::milliseconds now{0};
  for (int device = 0; device < 2; ++device) {
    for (int looks = 0; looks < 6000 && !(player.has_device() && Mix_PlayingMusic() != 0); ++looks) {
      player.follow_device(now += std::chrono::seconds{1});
      SDL_Delay(10);
    }
    ASSERT_TRUE(player.has_device());
    EXPECT_EQ(Mix_PlayingMusic(), 1);
    play_paused(player, {Event::jump});
    EXPECT_EQ(std::pair(Mix_Playing(-1), Mix_Volume(-1, -1)), std::pair(1, 64));
    player.lose_device();
    player.play({Event::jump}, {});
    EXPECT_FALSE(player.has_device());
  }
  EXPECT_EQ(warning_lines(), 1);
}

// With no mixer open, there is no lock of its to hold.
TEST_F(Player, EffectsAreDecodedWithoutTheMixerAndJustAsItWould) {
  SoundBank bank(assets / "sounds", warnings);
  const Mix_Chunk* const chunk = bank.find("clear");
  ASSERT_NE(chunk, nullptr);
  const std::span samples(reinterpret_cast<const Sint16*>(chunk->abuf), chunk->alen / sizeof(Sint16));
  const synth::Stereo expected = decode(assets / "sounds/clear.ogg");
  ASSERT_EQ(samples.size(), 2 * expected[0].size());
  for (std::size_t index = 0; index < samples.size(); ++index) {
    ASSERT_NEAR(samples[index] / 32768.0, expected[index % 2][index / 2], 1e-4);
  }
}

TEST_F(Player, AMissingFolderIsOneWarning) {
  SoundPlayer player(scratch, warnings);
  player.play({Event::jump}, {});
  EXPECT_EQ(warning_lines(), 1);
  EXPECT_TRUE(warned((scratch / "sounds").string() + ": warning: the sounds folder is missing"));
}

TEST_F(Player, MissingAndDamagedFilesAreNamedOnceAndTheRestStillPlay) {
  fs::create_directory(scratch);
  fs::copy(assets / "sounds", scratch / "sounds");
  fs::remove(scratch / "sounds/spool.ogg");
  std::ofstream(scratch / "sounds/bank.ogg") << "not a sound at all";
  SoundPlayer player(scratch, warnings);
  play_paused(player, {Event::spool, Event::bank});
  play_paused(player, {Event::spool, Event::bank, Event::clear});
  EXPECT_EQ(Mix_Playing(-1), 1);
  EXPECT_EQ(warning_lines(), 2);
  EXPECT_TRUE(warned("spool.ogg: warning: this sound file is missing"));
  EXPECT_TRUE(warned("bank.ogg: warning: this sound file cannot be read"));
}

/// Each shipped sound, as the mixer decodes it.
class Sound : public Player, public testing::WithParamInterface<std::string> {
 protected:
  double peak_of(std::size_t first, std::size_t count) const {
    synth::Stereo part;
    for (const int side : {0, 1}) std::copy_n(&sound[side][first], count, std::back_inserter(part[side]));
    return synth::peak(part);
  }

  const synth::Stereo sound = decode(assets / "sounds" / (GetParam() + ".ogg"));
};

// One test, since opening the device is most of its cost.
TEST_P(Sound, IsItsScoreAtAnEvenLevelAndStartsAndEndsWithoutAClick) {
  EXPECT_LT(synth::peak(sound), 0.5);  // Leaves room for another on top.
  EXPECT_NEAR(synth::loudness(sound), -22.5, 4);
  const std::size_t ending = synth::to_samples(0.01);
  EXPECT_LT(peak_of(0, 4), synth::from_decibels(-46));
  EXPECT_LT(peak_of(sound[0].size() - ending, ending), synth::from_decibels(-66));
}

TEST_P(Sound, IsTheWholeOfWhatItsScoreSays) { expect_rendering_of(scores / (GetParam() + ".score"), sound); }

std::string test_name(testing::TestParamInfo<std::string> sound) {
  std::replace(sound.param.begin(), sound.param.end(), '-', '_');
  return sound.param;
}

INSTANTIATE_TEST_SUITE_P(Shipped, Sound, testing::ValuesIn(sound_names()), test_name);

}  // namespace
}  // namespace qs::audio
