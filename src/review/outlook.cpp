#include "quarterstitch/review/outlook.hpp"

#include <utility>

#include "banking.hpp"
#include "quarterstitch/solver/solve.hpp"

namespace qs::review {

namespace {

constexpr std::uint64_t glance_states = 8000;
constexpr std::uint64_t longest_look = 500'000;
constexpr int most_retries = 2;
constexpr std::size_t most_flowers = 8;

Outlook search_from(const solver::Seeker& seeker, const world::State& state, int retries) {
  const world::Room& room = seeker.room();
  solver::Options options = solver::within_states(longest_look, seeker.stop());
  options.from = state;
  solver::Result result = solve(room, options);
  Outlook outlook{.states = result.progress.states};
  if (result.solution) outlook.route = std::move(result.solution->route);
  outlook.is_exhausted = result.verdict == solver::Verdict::exhausted || result.verdict == solver::Verdict::walled_off;

  // The solver never retries, but coming back at a flower mends patches and sets gravity.
  for (std::size_t flower = 0; outlook.is_exhausted && flower < room.flowers().size(); ++flower) {
    for (solver::Way& way : ways_to_bank(seeker, state, room.flowers()[flower], 0)) {
      if (retries == 0 || flower >= most_flowers || outlook.states > 2 * longest_look)
        return {.states = outlook.states};
      const solver::Way back = with_a_retry(room, std::move(way));
      const Outlook next = search_from(seeker, back.end, retries - 1);
      outlook.states += next.states;
      if (next.route) return {continued(back.route, back.end.clock, *next.route), false, outlook.states};
      outlook.is_exhausted = outlook.is_exhausted && next.is_exhausted;
    }
  }
  return outlook;
}

}  // namespace

Outlook outlook_from(const solver::Seeker& seeker, const world::State& state, Tidiness tidiness) {
  if (tidiness == Tidiness::any) {
    if (auto way = seeker.seek({.from = state, .max_states = glance_states}))
      return {std::move(way->route), false, glance_states};
  }
  return search_from(seeker, state, most_retries);
}

}  // namespace qs::review
