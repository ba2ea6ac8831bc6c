#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/route.hpp"
#include "quarterstitch/world/state.hpp"
// Searches the real `step` for a route. The solver has no physics of its own.
namespace qs::solver {
inline constexpr std::uint64_t unbounded = std::numeric_limits<std::uint64_t>::max();
inline constexpr double no_time_limit = std::numeric_limits<double>::infinity();

struct Progress {
  double seconds = 0;
  std::uint64_t states = 0;
  int most_buttons = 0;  ///< Held at once by any state so far.
};

struct Options {
  bool careful = false;          ///< Look for a route that a person could play: unhurried, with `careful_slack`.
  bool fewest_turns = false;     ///< Go on until no route with fewer turns is found.
  bool thimble = false;          ///< Only a clear with the thimble counts. The room must have one.
  std::optional<int> max_turns;  ///< Counted, as all turns and times are, from the room's beginning.
  double time_limit = 30;        ///< seconds
  std::uint64_t max_states = unbounded;  ///< With `no_time_limit`, any machine gives the same result.

  /// Where to start, if not at the room's beginning. The route then has nothing before that state's clock.
  std::optional<world::State> from;

  /// Called every few milliseconds, on the solving thread. Returning false ends the search as if time had run out.
  std::function<bool(const Progress&)> on_progress;
};

/// Options under which only that many states, or being told to stop, end a search.
Options within_states(std::uint64_t max_states, std::stop_token stop = {});

enum class Verdict : std::uint8_t {
  solved,
  walled_off,     ///< Certain: something needed cannot be reached.
  exhausted,      ///< Likely impossible: every state was tried, with near-identical ones merged.
  out_of_time,    ///< Unknown.
  out_of_memory,  ///< Unknown: going on would pass 1 GiB. It takes a long time limit to get here.
  out_of_states,  ///< Unknown: `max_states` were tried.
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
  world::Tile tile = world::Tile::zipper;  ///< A button, a pad, the thimble or the zipper.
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

/// As `solve --json` has it: "solved", "walled off", "search exhausted", "out of time" and so on.
std::string_view name_of(Verdict verdict);

/// One line for an author: "beatable in 6.2 s, 3 turns", or why not and how far the search got.
std::string describe(const world::Room& room, const Result& result);

}  // namespace qs::solver
