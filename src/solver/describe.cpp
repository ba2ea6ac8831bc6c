#include <fmt/core.h>

#include <array>

#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/solver/solve.hpp"

namespace qs::solver {
namespace {

std::string describe_solution(const Solution& solution) {
  const double seconds = physics::to_seconds(solution.time);
  if (!solution.slack)
    return counted(solution.turns, "beatable in {1:.1f} s, {0} turn", "beatable in {1:.1f} s, {0} turns", seconds);
  return counted(solution.turns, "beatable in {1:.1f} s, {0} turn, slack {2:.0f}%",
                 "beatable in {1:.1f} s, {0} turns, slack {2:.0f}%", seconds, *solution.slack * 100);
}

std::string_view failed_verdict(const world::Room& room, const Result& result) {
  if (result.verdict == Verdict::out_of_memory || result.verdict == Verdict::out_of_states)
    return name_of(result.verdict);
  if (result.verdict == Verdict::out_of_time)
    return result.passed_the_hour ? "out of time (a route lasts an hour at most)" : "out of time";
  // A retry comes back to a flower, which can be a way of getting about. The solver never tries one.
  return room.flowers().empty() ? "search exhausted (likely impossible)"
                                : "search exhausted (likely impossible without a retry)";
}

std::string what_was_missed(const Missed& missed, bool alone) {
  const std::string cell = cell_text(missed.cell);
  if (missed.tile == world::Tile::pad)
    return alone ? fmt::format("never pressed the pad at {} along with the rest", cell)
                 : fmt::format("never pressed the pad at {}", cell);
  const std::string_view name = kind_of(missed.tile).name;
  return alone ? fmt::format("never reached the {} at {} along with the rest", name, cell)
               : fmt::format("never reached the {} at {}", name, cell);
}

std::string describe_failure(const world::Room& room, const Result& result, const Missed& missed) {
  if (result.verdict == Verdict::walled_off) {
    return missed.tile == world::Tile::pad
               ? fmt::format("walled off (certain): no weight can reach the pad at {}", cell_text(missed.cell))
               : fmt::format("walled off (certain): nothing can reach the {} at {}", kind_of(missed.tile).name,
                             cell_text(missed.cell));
  }
  const std::string_view verdict = failed_verdict(room, result);
  const std::string lack = what_was_missed(missed, result.missed_alone);
  if (room.button_count() == 0) return fmt::format("{}: {}", verdict, lack);
  return fmt::format("{}: held at most {} of {} buttons, and {}", verdict, result.progress.most_buttons,
                     room.button_count(), lack);
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr auto names = std::to_array<std::string_view>(
      {"solved", "walled off", "search exhausted", "out of time", "out of memory", "out of states"});
  return names[static_cast<std::size_t>(verdict)];
}

std::string describe(const world::Room& room, const Result& result) {
  if (result.solution) return describe_solution(*result.solution);
  return result.missed ? describe_failure(room, result, *result.missed) : std::string(name_of(result.verdict));
}

}  // namespace qs::solver
