#include <benchmark/benchmark.h>

#include <array>
#include <iomanip>
#include <iostream>
#include <map>
#include <sstream>

namespace qs::bench {
namespace {

enum class Bound { at_most, at_least, level_with };

/// Two timings of the same work differ by this much from run to run.
constexpr double noise = 0.05;

/// A bar on the ratio of two of the benchmarks' counters.
struct Target {
  const char* what;
  const char* ours;
  const char* peer;  ///< Null where `ours` is a ratio already.
  Bound bound;
  double bar;
};

constexpr std::array targets{
    Target{"launch to the first room, s", "first_launch", "peer_launch", Bound::at_most, 1},
    Target{"launch to a busy room, s", "busy_launch", "peer_launch", Bound::at_most, 1},
    Target{"peak memory in the first room, MiB", "first_memory", "peer_memory", Bound::at_most, 0.6},
    Target{"peak memory in a busy room, MiB", "busy_memory", "peer_memory", Bound::at_most, 0.6},
    Target{"CPU in the first room, % of a core", "first_cpu", "peer_cpu", Bound::at_most, 0.4},
    Target{"  at frames a second", "first_fps", nullptr, Bound::at_least, 59},
    Target{"CPU in a busy room, % of a core", "busy_cpu", "peer_cpu", Bound::at_most, 0.4},
    Target{"  at frames a second", "busy_fps", nullptr, Bound::at_least, 59},
    Target{"CPU paused in the first room, %", "first_paused", "peer_paused", Bound::at_most, 0.05},
    Target{"CPU paused in a busy room, %", "busy_paused", "peer_paused", Bound::at_most, 0.05},
    Target{"a key to its frame, with vsync, frames", "key_latency", nullptr, Bound::at_most, 1.7},
    Target{"slowest frame of any screen, ms", "slowest_frame", nullptr, Bound::at_most, 33},
    Target{"slowest frame of a drag, ms", "slowest_drag_frame", nullptr, Bound::at_most, 33},
    Target{"ticks a second, beside Box2D", "ours", "box2d", Bound::at_least, 30},
    Target{"route's time over solve's, median", "median_play_to_search", nullptr, Bound::at_least, 50},
    Target{"route's time over solve's, worst", "worst_play_to_search", nullptr, Bound::at_least, 1},
    Target{"review's time over the route's, median", "median_review_to_play", nullptr, Bound::at_most, 2},
    Target{"two seeds' rank correlation", "seed_agreement", nullptr, Bound::at_least, 0.9},
    Target{"attempts given up that could be won", "needless_giving_up", nullptr, Bound::at_most, 0.05},
    Target{"slowest hint in a one-screen room, s", "slowest_hint", nullptr, Bound::at_most, 1},
    Target{"dead ends wrongly seen", "false_dead_ends", nullptr, Bound::at_most, 0},
    Target{"generated rooms that miss a bar", "faulty_generated", nullptr, Bound::at_most, 0},
    Target{"asked and rated: rank correlation", "difficulty_agreement", nullptr, Bound::at_least, 0.8},
    Target{"open cells that any two share", "greatest_likeness", nullptr, Bound::at_most, 0.8499},
    Target{"making over the proof's time, median", "median_making_to_play", nullptr, Bound::at_most, 0.5},
    Target{"slowest frame while making, ms", "slowest_frame_while_making", nullptr, Bound::at_most, 16.7},
    Target{"ten times the area: a tick", "large_room_cost", nullptr, Bound::level_with, 1},
    Target{"ten times the area: a frame, ms", "large_frame", "usual_frame", Bound::level_with, 1},
    Target{"  on all threads, ms", "large_mean_frame", "usual_mean_frame", Bound::level_with, 1},
    Target{"ten times the area: loading, ms", "large_load", "usual_load", Bound::at_most, 10},
    Target{"heap late and early in an hour, MiB", "late_heap", "early_heap", Bound::level_with, 1},
};

bool is_met(const Target& target, double ratio) {
  if (target.bound == Bound::at_least) return ratio >= target.bar;
  return ratio <= target.bar * (target.bound == Bound::level_with ? 1 + noise : 1);
}

std::string text_of(double figure) {
  constexpr double million = 1e6;
  const bool in_millions = figure >= million / 10;
  std::ostringstream text;
  text << std::setprecision(figure < 1000 || in_millions ? 3 : 6) << (in_millions ? figure / million : figure);
  return text.str() + (in_millions ? " M" : "");
}

std::string bar_text(const Target& target) {
  if (target.bound == Bound::level_with) return text_of(target.bar) + " + " + text_of(100 * noise) + "%";
  return (target.bound == Bound::at_most ? "<= " : ">= ") + text_of(target.bar);
}

void print_row(const char* what, const std::array<std::string, 5>& cells) {
  std::cout << std::left << std::setw(38) << what << std::right;
  for (const std::string& cell : cells) std::cout << std::setw(10) << cell;
  std::cout << '\n';
}

/// Reports as usual, and keeps the counters for a table at the end.
class Scorer : public benchmark::ConsoleReporter {
 public:
  Scorer() : ConsoleReporter(OO_None) {}

  void ReportRuns(const std::vector<Run>& runs) override {
    ConsoleReporter::ReportRuns(runs);
    for (const Run& run : runs) {
      if (run.run_type == Run::RT_Aggregate) continue;
      all_met_ = all_met_ && !run.counters.empty();                     // One that fails leaves none.
      if (run.run_name.function_name == "solve_rooms/parts") continue;  // The bar is for the campaign.
      for (const auto& [name, counter] : run.counters) figures_[name] = counter.value;
    }
  }

  void Finalize() override {
    std::cout << '\n';
    print_row("", {"ours", "peer", "ratio", "bar", ""});
    for (const Target& target : targets) {
      if (figures_.contains(target.ours)) score(target);
    }
  }

  bool all_met() const { return all_met_; }

 private:
  void score(const Target& target) {
    const bool has_peer = target.peer != nullptr;
    const double ours = figures_.at(target.ours);
    const double peer = has_peer ? figures_.at(target.peer) : 1;
    const bool met = is_met(target, ours / peer);
    all_met_ = all_met_ && met;
    print_row(target.what, {text_of(ours), has_peer ? text_of(peer) : "", has_peer ? text_of(ours / peer) : "",
                            bar_text(target), met ? "met" : "MISSED"});
  }

  std::map<std::string, double> figures_;
  bool all_met_ = true;
};

}  // namespace
}  // namespace qs::bench

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  qs::bench::Scorer scorer;
  benchmark::RunSpecifiedBenchmarks(&scorer);
  benchmark::Shutdown();
  return scorer.all_met() ? 0 : 1;
}
