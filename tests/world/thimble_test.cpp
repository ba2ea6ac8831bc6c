#include "quarterstitch/world/fingerprint.hpp"
#include "quarterstitch/world/replay.hpp"
#include "scene.hpp"

namespace qs::world {
namespace {

QS_SUITE_UNDER_EACH_GRAVITY(Thimble, Scene);

TEST_P(Thimble, IsTakenOnceAndIsNoButton) {
  open({"@.T..oE", "#######"});
  until(Event::thimble, {Key::right});
  EXPECT_TRUE(state.has_thimble());
  EXPECT_EQ(state.haul, Haul{});
  EXPECT_FALSE(touch({100, 24}).has(Event::thimble));
}

TEST_P(Thimble, IsNotWaitedForByTheZipper) {
  open({"T.@.E", "#####"});
  until(Event::clear, {Key::right});
  EXPECT_FALSE(state.has_thimble());
}

TEST_P(Thimble, IsLostByUnravellingUnlessAFlowerWasPassedSince) {
  open({"@.F.T.E", "#######"});
  touch({100, 24});
  touch({180, 24});
  retry();
  EXPECT_FALSE(state.has_thimble());

  EXPECT_TRUE(touch({180, 24}).has(Event::thimble));
  touch({100, 24});
  retry();
  EXPECT_TRUE(state.has_thimble());
}

TEST(AddingAThimble, ChangesNeitherTheFingerprintNorAnyTickOfARunThroughIt) {
  Plan bare = test::plan_of({"#@.F.....o.E#", "#############"});
  bare.turns = 2;
  Plan with = bare;
  with.tiles[{5, 0}] = Tile::thimble;
  EXPECT_EQ(fingerprint(with), fingerprint(bare));

  // Out to the thimble, back over the flower, and on after a retry.
  const Route route{{0, {Key::right}}, {120, {Key::left}}, {300, {Key::retry}}, {301, {Key::right}}};
  const auto hashes_in = [&](const Plan& plan) {
    std::vector<std::uint64_t> hashes;
    const State end = replay(Room(plan), route, default_end(route),
                             [&](const State& state, Events) { hashes.push_back(hash(state)); });
    EXPECT_EQ(end.phase, Phase::cleared);
    EXPECT_EQ(end.has_thimble(), plan == with);
    return hashes;
  };
  EXPECT_EQ(hashes_in(with), hashes_in(bare));
}

}  // namespace
}  // namespace qs::world
