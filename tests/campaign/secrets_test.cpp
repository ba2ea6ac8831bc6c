// Thimbles, pranks and wrong sides.
#include <gtest/gtest.h>

#include <algorithm>

#include "campaign/chapters.hpp"
#include "quarterstitch/solver/slack.hpp"
#include "quarterstitch/solver/solve.hpp"
#include "support/runs.hpp"

namespace qs::test {
namespace {

bool has_thimble(const std::filesystem::path& file) { return world::Room(load_plan(file)).thimble().has_value(); }

std::vector<world::Vec2> places_of_turns(const world::Room& room, const world::Route& route) {
  std::vector<world::Vec2> places;
  replay(room, route, default_end(route), [&](const world::State& state, world::Events events) {
    if (events.has(world::Event::turn)) places.push_back(state.runner.position);
  });
  return places;
}

/// It turns more often, or somewhere that is two tiles from every turn of the plain route.
bool turns_otherwise(const world::Room& room, const world::Route& route, const world::Route& plain) {
  const std::vector<world::Vec2> usual = places_of_turns(room, plain);
  const std::vector<world::Vec2> made = places_of_turns(room, route);
  return made.size() > usual.size() || std::ranges::any_of(made, [&](world::Vec2 place) {
           return std::ranges::none_of(usual,
                                       [&](world::Vec2 other) { return length(place - other) < 2 * physics::tile_size; });
         });
}

TEST_P(Chapter, HasAThimbleInEveryRoomOrInMostOfTheFirst) {
  EXPECT_GE(std::ranges::count_if(files(), has_thimble), GetParam() == 1 ? 3 : 5);
}

TEST_P(Chapter, HasThimblesThatAskForATurnWhichTheRoomDoesNot) {
  for (const auto& file : files()) {
    if (!has_thimble(file)) continue;
    SCOPED_TRACE(file);
    const world::Room room(load_plan(file));
    const world::Route route = proof_of(file, formats::ProofOf::thimble);
    const world::State end = replay(room, route);
    EXPECT_TRUE(end.phase == world::Phase::cleared && end.has_thimble() && end.unravels == 0);
    EXPECT_TRUE(solver::is_unhurried(route));
    EXPECT_GE(solver::thimble_slack(room, route), 0.5);
    EXPECT_FALSE(replay(room, proof_of(file)).has_thimble());
    EXPECT_TRUE(turns_otherwise(room, route, proof_of(file)));
  }
}

TEST(Campaign, HasPranksThatCatchTheObviousWayWithinThreeSeconds) {
  int pranks = 0;
  for (int chapter = 1; chapter <= chapter_count; ++chapter) {
    if (!is_of_pranks(chapter)) continue;
    const formats::Chapter listed = campaign().chapters.at(chapter - 1);
    for (std::filesystem::path file : listed.rooms) {
      const world::Room room(load_plan(file));
      const world::Route naive = formats::load_route(file.replace_extension(".naive.route")).value.value();
      EXPECT_EQ(replay(room, naive, physics::to_ticks(3)).unravels, 1) << file;
      EXPECT_NE(replay(room, naive).phase, world::Phase::cleared) << file;
      ++pranks;
    }
  }
  EXPECT_EQ(pranks, 10);
}

TEST_P(Chapter, HasAWrongSideInTheReverseOfItsClothUnlessItIsOfPranks) {
  const formats::Chapter chapter = listed();
  ASSERT_EQ(chapter.wrong_side.has_value(), !is_of_pranks(GetParam()));
  if (!chapter.wrong_side) return;
  EXPECT_EQ(load_plan(chapter.wrong_side->room).theme, load_plan(chapter.rooms.front()).theme + "-reverse");
  EXPECT_EQ(chapter.wrong_side->needs_every_thimble, GetParam() == chapter_count);
}

}  // namespace
}  // namespace qs::test
