#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <limits>
#include <vector>

#include "median.hpp"
#include "stopwatch.hpp"
#include "support/generated.hpp"
#include "support/likeness.hpp"
#include "support/ranks.hpp"

namespace qs::bench {
namespace {

constexpr int generated_rooms = 200;

double greatest_likeness(const std::vector<generator::MadeRoom>& rooms) {
  double most = 0;
  for (std::size_t i = 0; i < rooms.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) most = std::max(most, test::likeness(rooms[i].plan.tiles, rooms[j].plan.tiles));
  }
  return most;
}

/// Seeds from 1, with the difficulties in turn. Each room is then reviewed as `review` would.
void generate_rooms(benchmark::State& run) {
  jobs::Workers helpers(std::numeric_limits<unsigned>::max(), jobs::Rank::equal);
  std::vector<generator::MadeRoom> rooms;
  std::vector<double> seconds;
  std::vector<double> ratios;
  std::vector<double> asked;
  std::vector<double> found;
  int faulty = 0;
  for (std::uint32_t seed = 1; run.KeepRunning(); ++seed) {
    const generator::Order order{seed, generator::easiest + static_cast<int>(rooms.size() % generator::hardest)};
    seconds.push_back(seconds_for([&] { rooms.push_back(generate(order, {&helpers}).value()); }));
    const generator::MadeRoom& made = rooms.back();
    const world::Room room(made.plan);
    const double play = physics::to_seconds(replay(room, made.proof).clock);
    ratios.push_back(seconds.back() / play);

    const review::Review review = review::review_room(room, {.proof = made.proof}, {&helpers});
    const std::vector<std::string> faults = test::faults_of(made, review);
    asked.push_back(order.difficulty);
    found.push_back(review.rating.difficulty());
    faulty += faults.empty() ? 0 : 1;
    fmt::print("{:>3}  {:<8} {:<9} made in {:>4.1f} s, played in {:>4.1f} s; asked {}, rated {:>4.1f}  {}\n", seed,
               name_of(made.idea), name_of(made.family), seconds.back(), play, asked.back(), found.back(),
               fmt::join(faults, "; "));
    std::fflush(stdout);
  }
  run.counters["faulty_generated"] = faulty;
  run.counters["difficulty_agreement"] = test::rank_correlation(asked, found);
  run.counters["greatest_likeness"] = greatest_likeness(rooms);
  run.counters["median_making_to_play"] = median(ratios);
  run.counters["median_making"] = median(seconds);
  run.counters["slowest_making"] = std::ranges::max(seconds);
}

BENCHMARK(generate_rooms)->Iterations(generated_rooms)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace qs::bench
