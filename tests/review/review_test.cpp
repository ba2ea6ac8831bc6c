#include "quarterstitch/review/review.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "quarterstitch/world/replay.hpp"
#include "review/rooms.hpp"

namespace qs::review {
namespace {

using world::Cell;
using world::Plan;
using world::Room;
using Names = std::vector<std::string>;

Review review_of(const Plan& plan, const Crew& crew = {}) { return review_room(Room(plan), {.attempts = 50}, crew); }

template <class Part>
Names names_of(const std::vector<Part>& parts) {
  Names names;
  for (const Part& part : parts)
    names.push_back(std::string(part.piece.type) + ' ' + std::to_string(part.piece.cell.column) + ',' +
                    std::to_string(part.piece.cell.row));
  return names;
}

TEST(Reviewing, FindsTheHardestMomentAtThePitAndNoIdlePartThere) {
  const Review review = review_of(test::pit(7));
  const HardestMoment hardest = review.hardest.value();
  EXPECT_EQ(hardest.harm.value().name, "needles");
  EXPECT_GE(hardest.cell.column, 8);
  EXPECT_LT(hardest.cell.column, 15);
  EXPECT_NEAR(review.rating.difficulty(), 10 - 9 * review.rating.clear_rate(), 0.051);
  EXPECT_EQ(names_of(review.parts.idle), Names{});
  EXPECT_EQ(names_of(review.parts.bypassed), Names{});
}

TEST(Reviewing, GivesTheSameAnswerOnAnyNumberOfThreads) {
  jobs::Workers helpers(8, jobs::Rank::equal);
  const Review alone = review_of(test::pit(7));
  const Review helped = review_of(test::pit(7), {&helpers});
  EXPECT_TRUE(std::ranges::equal(alone.rating.attempts, helped.rating.attempts, {}, &Attempt::route, &Attempt::route));
}

TEST(Reviewing, PlaysOnToJustWhatMoreAttemptsWouldHaveGiven) {
  const Room room(test::pit(7));
  const solver::Seeker seeker(room);
  Rating rating = rate(seeker, {.attempts = 5});
  play_on(seeker, rating, {.attempts = 20});
  EXPECT_TRUE(std::ranges::equal(rating.attempts, rate(seeker, {.attempts = 20}).attempts, {}, &Attempt::route,
                                 &Attempt::route));
}

TEST(Reviewing, SaysWhetherParIsWithinReach) {
  // Fifteen tiles take 1.7 s at run speed.
  Plan plan = test::on_foot({"#@...............E#", "###################"});
  plan.par = 3;
  EXPECT_EQ(review_of(plan).par.value().share, 1);
  plan.par = 1;
  const Par par = review_of(plan).par.value();
  EXPECT_EQ(par.share, 0);
  EXPECT_GT(par.quickest, physics::to_ticks(1.6));
}

TEST(Reviewing, CountsTheFewestTurnsAndSeesWhatNeedsNoLooking) {
  const Review cliff =
      review_of(test::plan_of({"#####", "#E..#", "#...#", "#...#", "#...#", "#...#", "#...#", "#..@#", "#####"}));
  EXPECT_EQ(cliff.fewest.value().turns, 1);
  EXPECT_TRUE(cliff.fewest.value().is_exhausted);
  const Review hall = review_of(test::on_foot({"#E...@#", "#######"}));
  EXPECT_EQ(hall.rhythm, (Rhythm{world::Key::left, 0, 0}));
  EXPECT_GT(hall.mashing, 0.9);
}

TEST(Reviewing, ARoomWithNoWayThroughIsAsHardAsCanBe) {
  const Review review = review_of(test::impassable());
  EXPECT_EQ(review.rating.search.verdict, solver::Verdict::exhausted);
  EXPECT_EQ(review.rating.difficulty(), 10);
  EXPECT_EQ(review.mashing, 0);
  EXPECT_FALSE(review.rhythm);
}

TEST(Parts, OutOfReachAreIdleAndCertainlySoIfSealedOff) {
  Plan plan = test::on_foot({"############", "#.^^.#######", "############", "#....vv....#", "#..........#",
                             "#..........#", "#..........#", "#..........#", "#@...^....E#", "############"});
  plan.moths.push_back({{1, 4}, {3, 4}});
  const PartFindings parts = review_of(plan).parts;
  ASSERT_EQ(names_of(parts.idle), (Names{"needles 2,1", "needles 5,3", "moth 1,4"}));
  EXPECT_TRUE(parts.idle[0].piece.is_sealed_off);
  EXPECT_FALSE(parts.idle[1].piece.is_sealed_off);
}

TEST(Parts, ThatAreNeededOrThatCloseAShortCutAreNotIdle) {
  EXPECT_EQ(names_of(review_of(test::on_foot({"###########", "#.........#", "#@.W._.G.E#", "###########"})).parts.idle),
            Names{"gate 7,2"});
  // Only the seam keeps the runner from dropping straight to the zipper.
  const Plan seam = test::on_foot(
      {"##################", "#@...............#", "#::###########...#", "#E...............#", "##################"});
  EXPECT_EQ(names_of(review_of(seam).parts.idle), Names{});
}

TEST(Parts, ThatOnlyRestrictWhatNobodyDoesAreIdle) {
  Plan plan = test::plan_of({"##########", "#@..+...E#", "##########"});
  plan.turns = 1;
  plan.zones.push_back(world::zone_of(world::ZoneType::knot, {5, 1, 2, 1}));
  EXPECT_EQ(names_of(review_of(plan).parts.idle), (Names{"spool 4,1", "knot 5,1"}));
}

TEST(Parts, AreDoubtfulIfIdleAndPlainlyMatterOnlyIfTheProofOrAShortCutMeetsThem) {
  // Needles that nobody comes near, water on the way, and needles that must be jumped.
  Plan plan = test::on_foot({"############", "#....vv....#", "#..........#", "#..........#", "#..........#",
                             "#..........#", "#@...^....E#", "############"});
  plan.zones.push_back(world::zone_of(world::ZoneType::water, {8, 1, 1, 6}));
  const Room room(plan);
  const solver::Seeker seeker(room);
  const Rating rating = rate(seeker, {.attempts = 20});
  const std::vector<world::PlannedPiece> doubtful = doubtful_pieces(seeker, rating);
  ASSERT_EQ(doubtful.size(), 1U);
  EXPECT_EQ(doubtful.front().cell, (Cell{5, 1}));
  for (const world::PlannedPiece& piece : pieces_of(plan))
    EXPECT_EQ(plainly_matters(seeker, rating.ways.front().route, piece), piece.cell != (Cell{5, 1})) << piece.type;
}

TEST(Parts, OnOneOfTwoRoadsCanBeBypassedByTheOther) {
  Plan plan = test::on_foot({"################", "#..............#", "#..............#", "#....######....#",
                             "#@............E#", "################"});
  plan.zones.push_back(world::zone_of(world::ZoneType::water, {7, 4, 2, 1}));
  const PartFindings parts = review_of(plan).parts;
  ASSERT_EQ(names_of(parts.bypassed), Names{"water 7,4"});
  const auto is_dry = [](const world::State&, world::Events events) { EXPECT_FALSE(events.has(world::Event::splash)); };
  EXPECT_EQ(replay(Room(plan), parts.bypassed[0].route, physics::to_ticks(60), is_dry).phase, world::Phase::cleared);
}

TEST(Flowers, BelowAButtonThatIsLeftBehindStrandThePlayer) {
  const Room room(test::one_way_drop(true));
  const std::vector<Strand> strands = review_of(room.plan()).flowers.strands;
  ASSERT_EQ(strands.size(), 1U);
  EXPECT_EQ(strands[0].flower, (Cell{5, 6}));
  const world::State end = replay(room, strands[0].way.route);
  EXPECT_EQ(end.unravels, 1);
  EXPECT_EQ(end.haul.buttons, 0);
  EXPECT_EQ(cell_at(end.runner.position), strands[0].flower);
}

TEST(Flowers, StrandAPlayerWhoCanBankWithTheTurnsSpent) {
  // Four turns bring the runner back to the floor, and one more is needed for the cliff.
  Plan plan = test::plan_of(
      {"#######", "#E....#", "#.....#", "#.....#", "#.....#", "#.....#", "#.....#", "#.F..@#", "#######"});
  plan.turns = 4;
  const std::vector<Strand> strands = review_of(plan).flowers.strands;
  ASSERT_EQ(strands.size(), 1U);
  EXPECT_EQ(replay(Room(plan), strands[0].way.route).turns_left, 0);
  plan.turns.reset();
  const StrandFindings free = review_of(plan).flowers;
  EXPECT_TRUE(free.strands.empty());
  EXPECT_GT(free.tried, 0);
}

}  // namespace
}  // namespace qs::review
