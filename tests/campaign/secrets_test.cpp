// Thimbles, pranks and wrong sides.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "campaign/chapters.hpp"
#include "quarterstitch/solver/seeker.hpp"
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

bool is_within(double tiles, world::Vec2 a, world::Vec2 b) {
  return std::sqrt(dot(a - b, a - b)) <= tiles * physics::tile_size;
}

/// It turns more often, or somewhere that is two tiles from every turn of the plain route.
bool turns_otherwise(const world::Room& room, const world::Route& route, const world::Route& plain) {
  const std::vector<world::Vec2> usual = places_of_turns(room, plain);
  const std::vector<world::Vec2> made = places_of_turns(room, route);
  return made.size() > usual.size() || std::ranges::any_of(made, [&](world::Vec2 place) {
           return std::ranges::none_of(usual, [&](world::Vec2 other) { return is_within(2, place, other); });
         });
}

/// Whether a brief search keeps the thimble while making each turn within a tile of where the plain route makes it.
bool is_had_with_the_usual_turns(world::Plan plan, const world::Route& plain) {
  constexpr world::Ticks between_looks = physics::to_ticks(0.02);
  const std::vector<world::Vec2> usual = places_of_turns(world::Room(plan), plain);
  plan.tiles[cells_with(plan, {world::Tile::thimble}).at(0)] = world::Tile::button;
  const world::Room room(plan);
  const auto has_turned_elsewhere = [&](const world::State& state) {
    return state.turns > 0 && state.runner.since_turn <= between_looks &&
           !is_within(1, state.runner.position, usual.at(state.turns - 1));
  };
  return solver::Seeker(room)
      .seek({.from = begin(room),
             .max_states = 20'000,
             .max_turns = static_cast<int>(usual.size()),
             .shuns = has_turned_elsewhere})
      .has_value();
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

TEST_P(Chapter, KeepsThimblesFromTheUsualTurns) {
  for (const auto& file : files()) {
    if (!has_thimble(file)) continue;
    EXPECT_FALSE(is_had_with_the_usual_turns(load_plan(file), proof_of(file))) << file;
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
      EXPECT_GT(replay(room, naive, physics::to_ticks(3)).unravels, 0) << file;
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
