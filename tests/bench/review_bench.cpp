#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <vector>

#include "median.hpp"
#include "quarterstitch/review/advice.hpp"
#include "quarterstitch/review/outlook.hpp"
#include "quarterstitch/review/review.hpp"
#include "stopwatch.hpp"
#include "support/ranks.hpp"
#include "support/runs.hpp"
#include "support/shipped.hpp"

namespace qs::bench {
namespace {

using review::Ending;

bool fits_one_screen(const world::Room& room) {
  return room.columns() <= world::screen_columns && room.rows() <= world::screen_rows;
}

/// The share of attempts that gave up where the room could still be won. It tries the first few, and a search that
/// cannot tell counts against the player.
double needless_giving_up(const solver::Seeker& seeker, const review::Rating& rating, const review::Crew& crew) {
  constexpr std::size_t most_tried = 6;
  std::vector<world::State> ends;
  for (const review::Attempt& attempt : rating.attempts) {
    if (attempt.ending == Ending::gave_up && ends.size() < most_tried) ends.push_back(attempt.end);
  }
  if (ends.empty()) return 0;
  const auto outlooks =
      crew.map("", ends.size(), [&](std::size_t index) { return review::outlook_from(seeker, ends[index]); });
  const auto open = std::ranges::count(outlooks, false, &review::Outlook::is_exhausted);
  return rating.share_that(Ending::gave_up) * static_cast<double>(open) / static_cast<double>(ends.size());
}

void review_campaign(benchmark::State& run) {
  jobs::Workers helpers(std::numeric_limits<unsigned>::max(), jobs::Rank::equal);
  std::vector<double> ratios;
  std::vector<double> first;
  std::vector<double> second;
  double needless = 0;
  while (run.KeepRunning()) {
    for (const auto& file : test::campaign_rooms()) {
      const world::Room room(test::load_plan(file));
      const solver::Seeker seeker(room);
      const world::Route proof = test::proof_of(file);
      review::Rating rating;
      if (fits_one_screen(room)) {
        const double seconds =
            seconds_for([&] { rating = review::review_room(room, {.proof = proof}, {&helpers}).rating; });
        ratios.push_back(seconds / physics::to_seconds(replay(room, proof).clock));
        fmt::print("{:<28}reviewed in {:.1f} s\n", file.stem().string(), seconds);
      } else {
        rating = review::rate(seeker, {.proof = proof}, {&helpers});
      }
      first.push_back(rating.clear_rate());
      second.push_back(review::rate(seeker, {.seed = 1, .proof = proof}, {&helpers}).clear_rate());
      const double here = needless_giving_up(seeker, rating, {&helpers});
      needless += here;
      fmt::print("{:<28}clears {:.3f} and {:.3f}, gives up {:.3f}, needlessly {:.3f}\n", file.stem().string(),
                 first.back(), second.back(), rating.share_that(Ending::gave_up), here);
    }
  }
  run.counters["median_review_to_play"] = median(ratios);
  run.counters["median_clear_rate"] = median(first);
  run.counters["seed_agreement"] = test::rank_correlation(first, second);
  run.counters["needless_giving_up"] = needless / static_cast<double>(first.size());
}

/// The room's beginning, and every second on the ground along its proof and along the first two clears by a beginner.
std::vector<world::State> places_to_ask_from(const solver::Seeker& seeker, const world::Route& proof) {
  const world::Room& room = seeker.room();
  const review::Player player(seeker, proof, review::beginner_hands);
  std::vector<world::Route> routes{proof};
  for (int seed = 0; seed < 100 && routes.size() < 3; ++seed) {
    if (const review::Attempt attempt = player.attempt(seed); attempt.ending == Ending::cleared)
      routes.push_back(attempt.route);
  }
  std::vector<world::State> states{begin(room)};
  for (const world::Route& route : routes) {
    for (const world::State& state : test::footholds_of(room, route, physics::to_ticks(1))) states.push_back(state);
  }
  return states;
}

void review_hints(benchmark::State& run) {
  std::vector<double> times;
  int false_dead_ends = 0;
  while (run.KeepRunning()) {
    for (const auto& file : test::campaign_rooms()) {
      const world::Room room(test::load_plan(file));
      if (!fits_one_screen(room)) continue;
      const solver::Seeker seeker(room);
      const world::Route proof = test::proof_of(file);
      for (const world::State& state : places_to_ask_from(seeker, proof)) {
        review::Advice advice;
        times.push_back(seconds_for([&] { advice = review::hint_for(solver::Seeker(room), state, proof); }));
        if (review::look_for_dead_end(seeker, state).remedy) ++false_dead_ends;
        if (!advice.step || times.back() > 0.5)
          fmt::print("{:<28}tick {:5}: {} in {:.2f} s\n", file.stem().string(), state.clock,
                     advice.step ? "a step" : "no step", times.back());
      }
    }
  }
  run.counters["hints"] = static_cast<double>(times.size());
  run.counters["median_hint"] = median(times);
  run.counters["slowest_hint"] = std::ranges::max(times);
  run.counters["false_dead_ends"] = false_dead_ends;
}

BENCHMARK(review_campaign)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(review_hints)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace qs::bench
