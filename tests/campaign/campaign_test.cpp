#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "campaign/out_of_reach.hpp"
#include "quarterstitch/review/mindless.hpp"
#include "quarterstitch/solver/slack.hpp"
#include "quarterstitch/solver/solve.hpp"
#include "quarterstitch/world/parts/needles.hpp"
#include "quarterstitch/world/replay.hpp"
#include "support/runs.hpp"
#include "support/shipped.hpp"

namespace qs {
namespace {

using world::Plan;
using world::Room;
using world::Tile;

constexpr int chapter_count = 14;
constexpr int rooms_in_a_chapter = 5;

std::vector<Plan> all_plans() {
  std::vector<Plan> plans;
  for (const auto& file : test::campaign_rooms()) plans.push_back(test::load_plan(file));
  return plans;
}

std::vector<formats::Chapter> chapters() {
  return formats::load_campaign(test::source_data().levels()).value.value().chapters;
}

/// Runs once for each chapter, counted from 1.
class Chapter : public ::testing::TestWithParam<int> {
 public:
  static std::vector<std::filesystem::path> files() { return chapters().at(GetParam() - 1).rooms; }
  static bool is_finale() { return GetParam() == chapter_count; }
};

INSTANTIATE_TEST_SUITE_P(, Chapter, ::testing::Range(1, chapter_count + 1), ::testing::PrintToStringParamName());

TEST_P(Chapter, HasFiveRoomsThatLoadWithoutAWarning) {
  EXPECT_EQ(std::ssize(files()), rooms_in_a_chapter);
  for (const auto& file : files()) {
    EXPECT_TRUE(formats::load_room(file, test::source_data()).diagnostics.empty()) << file;
  }
}

TEST_P(Chapter, HasProofsThatEarnThreeStarsWithParHalfAsLongAgain) {
  for (const auto& file : files()) {
    SCOPED_TRACE(file);
    const Room room(test::load_plan(file));
    const world::State end = replay(room, test::proof_of(file));
    const double seconds = physics::to_seconds(end.clock);
    EXPECT_EQ(end.phase, world::Phase::cleared);
    EXPECT_EQ(end.unravels, 0);
    EXPECT_EQ(room.plan().par, std::ceil(1.5 * seconds));
    EXPECT_GE(seconds, 5);
    EXPECT_LE(seconds, is_finale() ? 60 : 25);
  }
}

TEST_P(Chapter, HasProofsThatAPersonCouldPlay) {
  const double least_slack = GetParam() <= 3 ? 0.8 : 0.5;
  for (const auto& file : files()) {
    EXPECT_TRUE(solver::is_unhurried(test::proof_of(file))) << file;
    EXPECT_GE(solver::slack(Room(test::load_plan(file)), test::proof_of(file)), least_slack) << file;
  }
}

TEST_P(Chapter, DoesNotGiveInToMashingNorAfterTheFirstToARhythm) {
  for (const auto& file : files()) {
    const Room room(test::load_plan(file));
    EXPECT_LT(review::share_cleared_by_mashing(room), 0.02) << file;
    if (GetParam() == 1) continue;
    EXPECT_EQ(review::winning_rhythm(room), std::nullopt) << file;
  }
}

TEST(Campaign, ListsEveryRoomInItsFolderInFourteenChaptersWithAThemeEach) {
  EXPECT_EQ(std::ssize(chapters()), chapter_count);
  EXPECT_EQ(formats::scan_rooms(test::source_data().levels()).value.value().size(), test::campaign_rooms().size());
  std::set<std::string> themes;
  for (const formats::Chapter& chapter : chapters()) themes.insert(test::load_plan(chapter.rooms.front()).theme);
  EXPECT_EQ(std::ssize(themes), chapter_count);
}

TEST(Campaign, GivesEachRoomANameAFileNameAndAnIdeaOfItsOwn) {
  std::set<std::string> seen;
  for (const auto& file : test::campaign_rooms()) {
    const Plan plan = test::load_plan(file);
    EXPECT_FALSE(plan.idea.empty()) << file;
    for (const std::string& label : {plan.name, plan.idea, file.filename().string()}) {
      EXPECT_TRUE(seen.insert(label).second) << label;
    }
  }
}

/// Of the cells that are open in either room, the share that are open in both.
double likeness(const Plan& a, const Plan& b) {
  int both = 0;
  int either = 0;
  a.tiles.for_each([&](world::Cell cell, Tile tile) {
    const bool open_in_b = b.tiles.at_or(cell, Tile::cloth) != Tile::cloth;
    both += tile != Tile::cloth && open_in_b ? 1 : 0;
    either += tile != Tile::cloth ? 1 : 0;
  });
  b.tiles.for_each([&](world::Cell, Tile tile) { either += tile != Tile::cloth ? 1 : 0; });
  return static_cast<double>(both) / (either - both);
}

TEST(Campaign, RepeatsNoLayout) {
  const std::vector<Plan> plans = all_plans();
  for (std::size_t i = 0; i < plans.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      EXPECT_LT(likeness(plans[i], plans[j]), 0.85) << plans[i].name << " and " << plans[j].name;
    }
  }
}

std::set<std::string_view> parts_in(const Plan& plan) {
  std::set<std::string_view> parts;
  plan.tiles.for_each([&](world::Cell, Tile tile) { parts.insert(kind_of(tile).name); });
  for (const world::Zone& zone : plan.zones) parts.insert(name_of(zone.type));
  if (!plan.signs.empty()) parts.insert("sign");
  if (!plan.moths.empty()) parts.insert("moth");
  if (!plan.popups.empty()) parts.insert("popup");
  if (!plan.track.stops.empty()) parts.insert("zipper_track");
  if (plan.turns) parts.insert("turns");
  if (plan.air_turns) parts.insert("air_turns");
  return parts;
}

TEST(Campaign, UsesEveryPartAndZoneInAtLeastThreeRooms) {
  std::map<std::string_view, int> rooms_with;
  for (const Plan& plan : all_plans()) {
    for (const std::string_view part : parts_in(plan)) ++rooms_with[part];
  }
  std::vector<std::string_view> every{"sign", "moth", "popup", "zipper_track", "turns", "air_turns"};
  every.insert(every.end(), world::zone_names.begin(), world::zone_names.end());
  for (const world::TileKind& kind : world::tile_kinds) every.push_back(kind.name);
  for (const std::string_view part : every) EXPECT_GE(rooms_with[part], 3) << part;
}

TEST(Campaign, LeavesTurnsUnlimitedInAtLeastTwentyRooms) {
  const std::vector<Plan> plans = all_plans();
  EXPECT_GE(std::count_if(plans.begin(), plans.end(), [](const Plan& plan) { return !plan.turns; }), 20);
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
  for (const Plan& plan : all_plans()) {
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

}  // namespace
}  // namespace qs
