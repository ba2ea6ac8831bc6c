#include "quarterstitch/world/check.hpp"

#include <gtest/gtest.h>

#include "support/rooms.hpp"

namespace qs::world {

namespace {

using Kinds = std::vector<Problem::Kind>;

Kinds kinds_in(const std::vector<Problem>& problems) {
  Kinds kinds;
  for (const Problem& problem : problems) kinds.push_back(problem.kind);
  return kinds;
}

TEST(Check, FindsNothingInASoundPlan) {
  EXPECT_TRUE(check(test::plan_of({"#########", "#@oW_GF.E", "#########"})).empty());
}

TEST(Check, NamesTheCellOfAProblemInTheTiles) {
  const std::vector<Problem> problems = check(test::plan_of({"######", "#@E#o#", "######"}));
  ASSERT_EQ(kinds_in(problems), Kinds{Problem::Kind::walled_off});
  EXPECT_TRUE(problems[0].cell == (Cell{4, 1}));
  EXPECT_TRUE(problems[0].is_error());
}

TEST(Check, NamesThePartAndMemberOfAProblemInAPart) {
  Plan plan = test::plan_of({"@...E", "#####"});
  plan.moths = {{{2, 0}, {3, 0}}, {{2, 0}, {5, 0}}};
  const std::vector<Problem> problems = check(plan);
  ASSERT_EQ(kinds_in(problems), Kinds{Problem::Kind::off_grid});
  const PartPlace place = problems[0].part.value();
  EXPECT_EQ(place.kind, &moth_rules());
  EXPECT_EQ(place.index, 1);
  EXPECT_EQ(place.member, "to");
}

TEST(Check, AGateStopsAWeightOnItsWayToAPadButNotTheRunner) {
  EXPECT_EQ(kinds_in(check(test::plan_of({"#######", "#@WG_E#", "#######"}))), Kinds{Problem::Kind::behind_gate});
  EXPECT_TRUE(check(test::plan_of({"########", "#@W_GoE#", "########"})).empty());
}

TEST(Check, TakesAPlanThatCouldNotBeStepped) {
  using enum Problem::Kind;
  EXPECT_EQ(kinds_in(check({})), (Kinds{no_jump, missing, missing}));
  EXPECT_EQ(kinds_in(check(test::plan_of({"@@E", "###"}))), Kinds{extra});
}

TEST(Check, SimulatesOnlyWhenItIsThorough) {
  const Plan plan = test::plan_of({"@E", "^#", "##"});
  EXPECT_TRUE(check(plan, Scrutiny::quick).empty());
  EXPECT_EQ(kinds_in(check(plan)), Kinds{Problem::Kind::unsafe});
}

TEST(Tiles, AreRefusedInRowsThatAreRaggedOrHoldNoTile) {
  EXPECT_THROW(tiles_of({"@E", "#"}), std::invalid_argument);
  EXPECT_THROW(tiles_of({"@?"}), std::invalid_argument);
}

}  // namespace

}  // namespace qs::world
