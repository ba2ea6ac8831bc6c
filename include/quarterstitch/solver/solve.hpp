#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/route.hpp"

// Searches the real `step` for a route. The solver has no physics of its own.
namespace qs::solver {

struct Progress {
  double seconds = 0;
  std::uint64_t states = 0;
  int most_buttons = 0;  ///< Held at once by any state so far.
};

struct Options {
  bool careful = false;       ///< Look for a route that a person could play: unhurried, with `careful_slack`.
  bool fewest_turns = false;  ///< Go on until no route with fewer turns is found.
  std::optional<int> max_turns;
  double time_limit = 30;  ///< seconds

  /// Called every few milliseconds, on the solving thread. Returning false ends the search as if time had run out.
  std::function<bool(const Progress&)> on_progress;
};

enum class Verdict : std::uint8_t {
  solved,
  walled_off,     ///< Certain: something needed cannot be reached.
  exhausted,      ///< Likely impossible: every state was tried, with near-identical ones merged.
  out_of_time,    ///< Unknown.
  out_of_memory,  ///< Unknown: going on would pass 1 GiB. It takes a long time limit to get here.
};

struct Solution {
  world::Route route;  ///< Tidied, and replayed: it clears the room without unravelling.
  world::Ticks time = 0;
  int turns = 0;
  std::optional<double> slack;  ///< With `careful`, if there was time to measure it. It may fall short.
  bool is_fewest = false;       ///< It has no turns, or a search with one turn less was exhausted.
};

/// What a failed search came nearest to, of all that it needed and never reached.
struct Missed {
  world::Cell cell;
  world::Tile tile = world::Tile::zipper;  ///< A button, a pad or the zipper.
};

struct Result {
  Verdict verdict = Verdict::exhausted;
  std::optional<Solution> solution;  ///< When solved.
  std::optional<Missed> missed;      ///< Otherwise, unless time ran out on replaying a route.
  bool missed_alone = false;         ///< Some state reached `missed`, but never along with all the rest.
  bool passed_the_hour = false;      ///< Some ways were left untried because a route may not be that long.
  Progress progress;
};

/// Any search that ends before the time limit gives the same result on every run.
Result solve(const world::Room& room, const Options& options = {});

/// As `solve --json` has it: "solved", "walled off", "search exhausted", "out of time" or "out of memory".
std::string_view name_of(Verdict verdict);

/// One line for an author: "beatable in 6.2 s, 3 turns", or why not and how far the search got.
std::string describe(const world::Room& room, const Result& result);

}  // namespace qs::solver
