#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "campaign/chapters.hpp"
#include "campaign/out_of_reach.hpp"
#include "quarterstitch/review/mindless.hpp"
#include "quarterstitch/solver/slack.hpp"
#include "quarterstitch/solver/solve.hpp"
#include "quarterstitch/world/parts/needles.hpp"
#include "quarterstitch/world/replay.hpp"
#include "support/likeness.hpp"
#include "support/runs.hpp"
#include "support/shipped.hpp"

namespace qs {
namespace {

using test::Chapter;
using world::Plan;
using world::Room;

constexpr int rooms_in_a_chapter = 5;

std::vector<Plan> plans_of(const std::vector<std::filesystem::path>& files) {
  std::vector<Plan> plans;
  plans.reserve(files.size());
  for (const auto& file : files) plans.push_back(test::load_plan(file));
  return plans;
}

std::vector<Plan> main_plans() { return plans_of(test::campaign_rooms()); }

INSTANTIATE_TEST_SUITE_P(, Chapter, ::testing::Range(1, test::chapter_count + 1), ::testing::PrintToStringParamName());

TEST_P(Chapter, HasFiveRoomsThatLoadWithoutAWarning) {
  EXPECT_EQ(std::ssize(files()), rooms_in_a_chapter);
  for (const auto& file : files_and_wrong_side()) {
    EXPECT_TRUE(formats::load_room(file, test::source_data()).diagnostics.empty()) << file;
  }
}

TEST_P(Chapter, HasProofsThatEarnThreeStarsWithParHalfAsLongAgain) {
  for (const auto& file : files_and_wrong_side()) {
    SCOPED_TRACE(file);
    const Room room(test::load_plan(file));
    const world::State end = replay(room, test::proof_of(file));
    const double seconds = physics::to_seconds(end.clock);
    EXPECT_EQ(end.phase, world::Phase::cleared);
    EXPECT_EQ(end.unravels, 0);
    EXPECT_EQ(room.plan().par, std::ceil(1.5 * seconds));
    EXPECT_GE(seconds, 5);
    EXPECT_LE(seconds, has_large_rooms() ? 60 : 25);
  }
}

TEST_P(Chapter, HasProofsThatAPersonCouldPlay) {
  const double least_slack = GetParam() <= 3 ? 0.8 : 0.5;
  for (const auto& file : files_and_wrong_side()) EXPECT_TRUE(solver::is_unhurried(test::proof_of(file))) << file;
  for (const auto& file : files())
    EXPECT_GE(solver::slack(Room(test::load_plan(file)), test::proof_of(file)), least_slack) << file;
}

TEST_P(Chapter, DoesNotGiveInToMashingNorAfterTheFirstToARhythm) {
  for (const auto& file : files_and_wrong_side()) {
    const Room room(test::load_plan(file));
    EXPECT_LT(review::share_cleared_by_mashing(room), 0.02) << file;
    if (GetParam() == 1) continue;
    EXPECT_EQ(review::winning_rhythm(room), std::nullopt) << file;
  }
}

TEST(Campaign, ListsTheHundredRoomsInItsFolder) {
  EXPECT_EQ(std::ssize(test::campaign().chapters), test::chapter_count);
  EXPECT_EQ(test::campaign().every_room().size(), 100U);
  EXPECT_EQ(formats::scan_rooms(test::source_data().levels()).value.value().size(), 100U);
}

TEST(Campaign, GivesEachChapterAThemeALineAndAPatchOfItsOwnAndNoTuneToMoreThanTwo) {
  std::set<std::string> seen;
  std::map<std::string, int> chapters_with;
  for (const formats::Chapter& chapter : test::campaign().chapters) {
    for (const std::string& label : {test::load_plan(chapter.rooms.front()).theme, chapter.line, chapter.patch})
      EXPECT_TRUE(!label.empty() && seen.insert(label).second) << chapter.title << ": " << label;
    EXPECT_LE(++chapters_with[chapter.music], 2) << chapter.music;
  }
  EXPECT_GE(chapters_with.size(), 10U);
}

TEST(Campaign, GivesEachRoomANameAFileNameAndAnIdeaOfItsOwn) {
  std::set<std::string> seen;
  for (const auto& file : test::campaign().every_room()) {
    const Plan plan = test::load_plan(file);
    EXPECT_FALSE(plan.idea.empty()) << file;
    for (const std::string& label : {plan.name, plan.idea, file.filename().string()}) {
      EXPECT_TRUE(seen.insert(label).second) << label;
    }
  }
}

TEST(Campaign, RepeatsALayoutOnlyAndAlwaysWithinAChapterOfPranks) {
  const std::vector<Plan> plans = plans_of(test::campaign().every_room());
  const auto chapter_of = [](std::size_t room) { return static_cast<int>(room) / rooms_in_a_chapter + 1; };
  for (std::size_t i = 0; i < plans.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const bool is_one_joke = chapter_of(i) == chapter_of(j) && test::is_of_pranks(chapter_of(i));
      const double share = test::likeness(plans[i].tiles, plans[j].tiles);
      EXPECT_EQ(share >= 0.85, is_one_joke) << plans[i].name << " and " << plans[j].name << ": " << share;
    }
  }
}

TEST(Campaign, UsesEveryPartAndZoneInAtLeastThreeRooms) {
  std::map<std::string_view, int> rooms_with;
  for (const Plan& plan : main_plans()) {
    for (const std::string_view part : parts_in(plan)) ++rooms_with[part];
  }
  std::vector<std::string_view> every{"sign", "moth", "popup", "zipper_track", "turns", "air_turns"};
  every.insert(every.end(), world::zone_names.begin(), world::zone_names.end());
  for (const world::TileKind& kind : world::tile_kinds) every.push_back(kind.name);
  for (const std::string_view part : every) EXPECT_GE(rooms_with[part], 3) << part;
}

TEST(Campaign, LeavesTurnsUnlimitedInAtLeastTwentyRooms) {
  const std::vector<Plan> plans = main_plans();
  EXPECT_GE(std::count_if(plans.begin(), plans.end(), [](const Plan& plan) { return !plan.turns; }), 20);
}

TEST(Campaign, LeavesTurnsWhollyFreeInTwentyOfTheLastThirtyRooms) {
  const auto files = test::campaign().every_room();
  const std::vector<Plan> plans = plans_of({files.end() - 30, files.end()});
  EXPECT_GE(std::ranges::count_if(plans, [](const Plan& plan) { return !plan.turns && !plan.air_turns; }), 20);
}

/// Counted in states, so that a slow machine agrees. docs/campaign.md reports a longer search.
constexpr std::uint64_t brief_search = 40'000;

solver::Result search_on_foot(const Plan& plan) {
  return solver::solve(Room(plan), {.max_turns = 0, .time_limit = solver::no_time_limit, .max_states = brief_search});
}

TEST(Campaign, NeedsATurnInAtLeastTwentyRoomsAndShowsNoWayOnFootInSixty) {
  int shown = 0;
  int undecided = 0;
  std::set<std::string> on_foot;
  for (const Plan& plan : main_plans()) {
    SCOPED_TRACE(plan.name);
    const std::optional<solver::Result> result =
        test::has_something_out_of_reach(plan) ? std::nullopt : std::optional(search_on_foot(plan));
    if (result && result->solution) {
      on_foot.insert(plan.name);
    } else if (!result || result->verdict == solver::Verdict::exhausted) {
      ++shown;
    } else {
      EXPECT_GE(result->progress.states, brief_search) << "the search gave up early";
      ++undecided;
    }
  }
  EXPECT_GE(shown, 20);
  EXPECT_GE(shown + undecided, 60);

  // These are meant to be walked, so a search that finds nothing, or a proof that proves too much, fails here.
  for (const char* name : {"Loose End", "Mind the Pins", "One Foot in the Day", "Home Sweet Home"})
    EXPECT_TRUE(on_foot.contains(name)) << name;
}

/// Turning is taught in the third room.
TEST(Campaign, LetsABeginnerWalkBackForAnyButtonInTheFirstTwoRooms) {
  const auto files = test::campaign_rooms();
  for (const auto& file : {files[0], files[1]}) {
    const Room room(test::load_plan(file));
    for (const world::State& foothold : test::footholds_of(room, test::proof_of(file), physics::to_ticks(1))) {
      for (std::size_t button = 0; button < foothold.pickups.size(); ++button) {
        if (foothold.pickups[button] == world::PickupState::waiting) continue;
        solver::Options on_foot = solver::within_states(brief_search);
        on_foot.max_turns = 0;
        world::State& missed = on_foot.from.emplace(foothold);
        missed.pickups[button] = world::PickupState::waiting;
        --missed.haul.buttons;
        EXPECT_TRUE(solver::solve(room, on_foot).solution) << file << ", button " << button << ", " << missed.clock;
      }
    }
  }
}

}  // namespace
}  // namespace qs
