#include "quarterstitch/generator/audit.hpp"

#include <gtest/gtest.h>

#include <array>

#include "quarterstitch/world/replay.hpp"
#include "support/rooms.hpp"

namespace qs::generator {
namespace {

using world::Key;
using world::Room;
using world::Route;

bool can_go_round(Idea idea, const world::Plan& plan) {
  const Room room(plan);
  const std::optional<Route> way = way_round(idea, solver::Seeker(room), cheating_states);
  EXPECT_TRUE(!way || replay(room, *way).phase == world::Phase::cleared);
  return way.has_value();
}

TEST(WaysRound, ABarrierAreFoundOnlyWhereItLeavesAGap) {
  for (const auto& [idea, tile] : {std::pair(Idea::seams, ':'), std::pair(Idea::patches, '%')}) {
    const std::string barred = std::string("#...") + tile + "...#";
    const std::string floor = std::string("#@..") + tile + "..E#";
    EXPECT_FALSE(can_go_round(idea, test::plan_of({"#########", barred, barred, floor, "#########"})));
  }
  EXPECT_TRUE(
      can_go_round(Idea::seams, test::plan_of({"#########", "#.......#", "#.......#", "#@..:..E#", "#########"})));
}

TEST(WaysRound, AZoneAreFoundOnlyWhereItLeavesAGap) {
  world::Plan plan = test::plan_of({"#########", "#.......#", "#.......#", "#.......#", "#@.....E#", "#########"});
  plan.zones = {zone_of(world::ZoneType::water, {4, 4, 1, 1})};
  EXPECT_TRUE(can_go_round(Idea::water, plan));
  plan.zones = {zone_of(world::ZoneType::water, {4, 1, 1, 4})};
  EXPECT_FALSE(can_go_round(Idea::water, plan));
  EXPECT_TRUE(can_go_round(Idea::frost, plan));
}

TEST(WaysRound, MothsAreFoundWhenOneIsMissingFromTheCurtain) {
  world::Plan plan = test::plan_of({"##########", "#........#", "#@......E#", "##########"});
  plan.moths = {{{4, 1}, {5, 1}, 2, 0}, {{4, 2}, {5, 2}, 2, 0.125}};
  EXPECT_FALSE(can_go_round(Idea::moths, plan));
  plan.moths.pop_back();
  EXPECT_TRUE(can_go_round(Idea::moths, plan));
}

TEST(WaysWithoutTurning, AreFoundUnlessSomethingIsHigherThanAJump) {
  const auto has_one = [](const std::vector<std::string>& rows) {
    const Room room(test::plan_of(rows));
    return way_without_turning(solver::Seeker(room), cheating_states).has_value();
  };
  EXPECT_TRUE(has_one({"#####", "#...#", "#...#", "#...#", "#.o.#", "#...#", "#@.E#", "#####"}));
  EXPECT_FALSE(has_one({"#####", "#.o.#", "#...#", "#...#", "#...#", "#...#", "#@.E#", "#####"}));
}

TEST(UnusedChambers, AreThoseThatNoRouteComesNear) {
  const Room room(
      test::plan_of({"##############", "#...#........#", "#............#", "#......@....E#", "##############"}));
  const Route to_the_zipper{{0, {Key::right}}};
  EXPECT_EQ(unused_chamber(room, std::array{to_the_zipper}), (world::Cell{2, 2}));
  EXPECT_EQ(unused_chamber(room, std::array{to_the_zipper, Route{{0, {Key::left}}}}), std::nullopt);
}

}  // namespace
}  // namespace qs::generator
