#include <SDL_timer.h>

#include <set>

#include "player_fixture.hpp"
#include "quarterstitch/formats/campaign.hpp"

namespace qs::audio {
namespace {

/// Waits for the mixer's thread to get there. The limit only keeps a failure from hanging.
template <class Condition>
bool eventually(Condition holds) {
  for (int tries = 0; tries < 10000; ++tries) {
    if (holds()) return true;
    SDL_Delay(2);
  }
  return false;
}

bool is_fading_in() { return Mix_FadingMusic() == MIX_FADING_IN; }
bool is_fading_out() { return Mix_FadingMusic() == MIX_FADING_OUT; }
bool is_steady() { return Mix_PlayingMusic() != 0 && Mix_FadingMusic() == MIX_NO_FADING; }

TEST_F(Player, ANewTuneFadesTheOldOutAndItselfInWithNoFurtherCall) {
  SoundPlayer player(assets, warnings);
  player.play_music("meadow");
  ASSERT_TRUE(eventually(is_steady));
  player.play_music("dusk");
  ASSERT_TRUE(eventually(is_fading_out));
  player.play_music("lagoon");  // The last request wins.
  ASSERT_TRUE(eventually(is_fading_in));
  EXPECT_NEAR(Mix_MusicDuration(nullptr), 80, 0.01);  // Lagoon's 32 bars of two beats, at 48 a minute.
}

TEST_F(Player, TheSameTunePlaysOnAndNoTuneFadesToSilence) {
  SoundPlayer player(assets, warnings);
  player.play_music("meadow");
  ASSERT_TRUE(eventually([&] {
    player.play_music("meadow");
    EXPECT_FALSE(is_fading_out());
    return is_steady();
  }));
  player.play_music("");
  EXPECT_TRUE(eventually(is_fading_out));
  EXPECT_TRUE(eventually([] { return Mix_PlayingMusic() == 0; }));
  EXPECT_EQ(warnings.str(), "");
}

TEST_F(Player, AMissingTuneIsNamedOnceAndTheNextStillPlays) {
  SoundPlayer player(assets, warnings);
  EXPECT_TRUE(eventually([&] {
    player.play_music("polka");
    return warned("polka.ogg: warning: this music cannot be read");
  }));
  player.play_music("meadow");
  EXPECT_TRUE(eventually(Mix_PlayingMusic));
  EXPECT_EQ(warning_lines(), 1);
}

TEST(ShippedAudio, IsExactlyWhatTheGameNamesAndUnderTenMegabytes) {
  std::set<fs::path> named;
  for (const std::string& name : sound_names()) named.insert(assets / "sounds" / (name + ".ogg"));
  for (const std::string_view name : formats::music_names)
    named.insert(assets / "music" / (std::string(name) + ".ogg"));
  std::uintmax_t bytes = 0;
  for (const char* folder : {"sounds", "music"}) {
    for (const fs::directory_entry& file : fs::directory_iterator(assets / folder)) {
      EXPECT_EQ(named.erase(file.path()), 1U) << file.path();
      bytes += file.file_size();
    }
  }
  EXPECT_TRUE(named.empty());
  EXPECT_LT(bytes, 10'000'000U);
}

/// The sharpest corner among `count` samples from `first`, going round the end. A click is a sharp corner.
double sharpest_bend(const synth::Signal& side, std::size_t first, std::size_t count) {
  const auto at = [&](std::size_t index) { return side[index % side.size()]; };
  double sharpest = 0;
  for (std::size_t index = first; index < first + count; ++index) {
    sharpest = std::max(sharpest, std::abs(at(index - 1) - 2 * at(index) + at(index + 1)));
  }
  return sharpest;
}

class Loop : public Player, public testing::WithParamInterface<std::string_view> {};

// One test, since decoding is most of its cost.
TEST_P(Loop, IsItsScoreForAMinuteOrMoreAtAnEvenLevelWithNoClickAtTheSeam) {
  const std::string name(GetParam());
  const synth::Stereo loop = decode(assets / "music" / (name + ".ogg"));
  ASSERT_GE(synth::to_seconds(loop[0].size()), 60);
  EXPECT_LT(synth::peak(loop), 0.4);  // An effect may add 0.5.
  EXPECT_NEAR(synth::average_loudness(loop), -31, 0.5);
  for (const synth::Signal& side : loop) {
    EXPECT_LT(sharpest_bend(side, side.size() - 1, 2), synth::from_decibels(-54));
  }
  expect_rendering_of(scores / "music" / (name + ".score"), loop);
}

INSTANTIATE_TEST_SUITE_P(Shipped, Loop, testing::ValuesIn(formats::music_names),
                         [](const auto& tune) { return std::string(tune.param); });

}  // namespace
}  // namespace qs::audio
