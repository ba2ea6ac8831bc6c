#include <gtest/gtest.h>

#include "player_fixture.hpp"

namespace qs::audio {

namespace {

TEST_F(Player, TheMusicDipsOnAnUnravelAndComesBack) {
  using std::chrono::milliseconds;
  SoundPlayer player(assets, warnings);
  const auto volume_at = [&](int moment) {
    player.follow_music(milliseconds{moment});
    return Mix_VolumeMusic(-1);
  };
  player.play({world::Event::jump}, {});
  EXPECT_EQ(volume_at(5000), MIX_MAX_VOLUME);
  player.play({world::Event::unravel}, {});
  const int lowest = volume_at(5010);
  EXPECT_LT(lowest, MIX_MAX_VOLUME / 2);
  EXPECT_GT(volume_at(5700), lowest);
  EXPECT_EQ(volume_at(7000), MIX_MAX_VOLUME);
}

}  // namespace

}  // namespace qs::audio
