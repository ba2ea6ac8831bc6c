#include <benchmark/benchmark.h>

#include <algorithm>
#include <iomanip>
#include <iostream>

#include "quarterstitch/solver/solve.hpp"
#include "support/shipped.hpp"

namespace qs {
namespace {

/// Solves each room, and reports how many times longer its route takes to play than it took to find.
void solve_rooms(benchmark::State& run, std::vector<std::filesystem::path> (*list_rooms)()) {
  std::vector<double> ratios;
  while (run.KeepRunning()) {
    for (const auto& file : list_rooms()) {
      const world::Room room(test::load_plan(file));
      const solver::Result result = solver::solve(room);
      const double playing = result.solution ? physics::to_seconds(result.solution->time) : 0;
      ratios.push_back(playing / result.progress.seconds);
      std::cout << std::left << std::setw(28) << file.stem().string() << std::right << std::fixed
                << std::setprecision(3) << std::setw(8) << result.progress.seconds << " s" << std::setw(9)
                << result.progress.states << " states" << std::setprecision(1) << std::setw(8) << ratios.back() << "x  "
                << describe(room, result) << '\n';
    }
  }
  std::sort(ratios.begin(), ratios.end());
  run.counters["median_play_to_search"] = (ratios[(ratios.size() - 1) / 2] + ratios[ratios.size() / 2]) / 2;
  run.counters["worst_play_to_search"] = ratios.front();
}

BENCHMARK_CAPTURE(solve_rooms, parts, test::example_rooms)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solve_rooms, campaign, test::campaign_rooms)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace qs
