#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#include "quarterstitch/review/advice.hpp"
#include "quarterstitch/review/crew.hpp"
#include "quarterstitch/review/player.hpp"
#include "support/ranks.hpp"
#include "support/runs.hpp"
#include "support/shipped.hpp"

namespace qs {
namespace {

using review::Attempt;
using review::Ending;

TEST(ModelPlayer, WithNoErrorClearsEveryRoom) {
  for (const auto& file : test::campaign_rooms()) {
    const world::Room room(test::load_plan(file));
    const solver::Seeker seeker(room);
    const review::Player player(seeker, test::proof_of(file), {"true", 0, review::average_hands.delay});
    EXPECT_EQ(player.attempt(0).ending, Ending::cleared) << file;
  }
}

/// Shares of the attempts at one room's proof.
struct Outcomes {
  std::array<double, 2> cleared{};  ///< With each of two sets of seeds.
  double blind = 0;
  double gave_up = 0;
};

Outcomes outcomes_in(const std::filesystem::path& file) {
  constexpr int tries = 40;
  const world::Room room(test::load_plan(file));
  const solver::Seeker seeker(room);
  const review::Player player(seeker, test::proof_of(file), review::average_hands);
  Outcomes outcomes;
  for (int seed = 0; seed < 2 * tries; ++seed) {
    const Ending ending = player.attempt(seed).ending;
    if (ending == Ending::cleared) outcomes.cleared[seed / tries] += 1.0 / tries;
    if (ending == Ending::gave_up) outcomes.gave_up += 0.5 / tries;
    if (player.attempt_blind(seed).ending == Ending::cleared) outcomes.blind += 0.5 / tries;
  }
  return outcomes;
}

// One test, since the attempts take a minute. The benchmarks ask the same of whole reviews.
TEST(ModelPlayer, JudgedOverTheCampaignBeatsPlayingBlindSeldomGivesUpAndAgreesWithItself) {
  const auto files = test::campaign_rooms();
  jobs::Workers helpers(8, jobs::Rank::equal);
  const auto rooms =
      review::Crew{&helpers}.map("", files.size(), [&](std::size_t index) { return outcomes_in(files[index]); });
  std::array<std::vector<double>, 2> by_seed;
  double gave_up = 0;
  for (std::size_t index = 0; index < rooms.size(); ++index) {
    const Outcomes& room = rooms[index];
    EXPECT_GE(std::midpoint(room.cleared[0], room.cleared[1]), room.blind - 1e-9) << files[index];
    by_seed[0].push_back(room.cleared[0]);
    by_seed[1].push_back(room.cleared[1]);
    gave_up += room.gave_up / static_cast<double>(rooms.size());
  }
  EXPECT_LT(gave_up, 0.05) << "even counting those that could no longer be won";
  EXPECT_GE(test::rank_correlation(by_seed[0], by_seed[1]), 0.9);
}

/// The game looks every 2 s at most.
void expect_no_dead_end(const solver::Seeker& seeker, const world::Route& route, double spacing) {
  for (const world::State& state : test::footholds_of(seeker.room(), route, physics::to_ticks(spacing)))
    EXPECT_EQ(review::look_for_dead_end(seeker, state).remedy, std::nullopt) << "at tick " << state.clock;
}

TEST(DeadEnd, JudgedOverTheCampaignIsNeverSeenAlongAProof) {
  for (const auto& file : test::campaign_rooms()) {
    SCOPED_TRACE(file);
    const world::Room room(test::load_plan(file));
    expect_no_dead_end(solver::Seeker(room), test::proof_of(file), 1);
  }
}

TEST(DeadEnd, JudgedOverTheCampaignIsNeverSeenAlongTheModelPlayersMostWaywardClear) {
  for (const auto& file : test::campaign_rooms()) {
    SCOPED_TRACE(file);
    const world::Room room(test::load_plan(file));
    const solver::Seeker seeker(room);
    const review::Player player(seeker, test::proof_of(file), review::average_hands);
    std::vector<Attempt> clears;
    for (int seed = 0; seed < 100 && clears.size() < 3; ++seed) {
      if (Attempt attempt = player.attempt(seed); attempt.ending == Ending::cleared)
        clears.push_back(std::move(attempt));
    }
    ASSERT_FALSE(clears.empty());
    expect_no_dead_end(seeker, std::ranges::max(clears, {}, &Attempt::replans).route, 2);
  }
}

}  // namespace
}  // namespace qs
