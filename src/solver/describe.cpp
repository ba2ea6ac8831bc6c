#include <array>
#include <iomanip>
#include <sstream>

#include "quarterstitch/solver/solve.hpp"

namespace qs::solver {
namespace {

void describe_solution(std::ostream& out, const Solution& solution) {
  out << "beatable in " << std::fixed << std::setprecision(1) << physics::to_seconds(solution.time) << " s, "
      << solution.turns << (solution.turns == 1 ? " turn" : " turns");
  if (solution.slack) out << ", slack " << std::setprecision(0) << *solution.slack * 100 << '%';
}

void describe_failure(std::ostream& out, const world::Room& room, const Result& result, const Missed& missed) {
  const std::string what = "the " + std::string(kind_of(missed.tile).name) + " at [" +
                           std::to_string(missed.cell.column) + ", " + std::to_string(missed.cell.row) + "]";
  const bool is_pad = missed.tile == world::Tile::pad;
  out << name_of(result.verdict);
  if (result.verdict == Verdict::walled_off) {
    out << " (certain): " << (is_pad ? "no weight" : "nothing") << " can reach " << what;
    return;
  }
  if (result.verdict == Verdict::exhausted) {
    // A retry comes back to a flower, which can be a way of getting about. The solver never tries one.
    out << (room.flowers().empty() ? " (likely impossible)" : " (likely impossible without a retry)");
  } else if (result.passed_the_hour) {
    out << " (a route lasts an hour at most)";
  }
  out << ": ";
  if (room.button_count() > 0) {
    out << "held at most " << result.progress.most_buttons << " of " << room.button_count() << " buttons, and ";
  }
  out << (is_pad ? "never pressed " : "never reached ") << what << (result.missed_alone ? " along with the rest" : "");
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr auto names =
      std::to_array<std::string_view>({"solved", "walled off", "search exhausted", "out of time", "out of memory"});
  return names[static_cast<std::size_t>(verdict)];
}

std::string describe(const world::Room& room, const Result& result) {
  std::ostringstream out;
  if (result.solution) describe_solution(out, *result.solution);
  if (result.missed) describe_failure(out, room, result, *result.missed);
  return result.solution || result.missed ? out.str() : std::string(name_of(result.verdict));
}

}  // namespace qs::solver
