#include "searching.hpp"

#include <fmt/core.h>

#include <vector>

#include "outcome.hpp"
#include "progress_line.hpp"
#include "quarterstitch/base/text.hpp"

namespace qs::cli {

namespace {

using formats::Json;

Steadiness steadiness_of(const solver::Solution& solution) {
  return {solution.slack.value_or(0), solver::is_unhurried(solution.route)};
}

}  // namespace

solver::Result search_showing_progress(const world::Room& room, solver::Options options, std::ostream& err) {
  ProgressLine line(err);
  options.on_progress = [&](const solver::Progress& progress) {
    if (line.is_due()) {
      line.show(counted(room.button_count(), "searching: {1} s, {2} states, {3} of {0} button",
                        "searching: {1} s, {2} states, {3} of {0} buttons", static_cast<int>(progress.seconds),
                        progress.states, progress.most_buttons));
    }
    return true;
  };
  return solver::solve(room, options);
}

std::string verdict_text(const solver::Options& options, const world::Room& room, const solver::Result& result) {
  std::string text = describe(room, result);
  if (!result.solution) {
    if (options.max_turns && result.verdict != solver::Verdict::walled_off) {
      return counted(*options.max_turns, "{1}, with at most {0} turn", "{1}, with at most {0} turns", text);
    }
    return text;
  }
  std::vector<std::string> clauses{text};
  if (options.thimble) clauses.emplace_back("with the thimble");
  if (options.fewest_turns && result.solution->turns > 0) {
    clauses.emplace_back(result.solution->is_fewest ? "the fewest turns: a search with one less was exhausted"
                                                    : "fewer turns were not ruled out");
  }
  if (options.careful && !result.solution->slack) {
    clauses.emplace_back("time ran out before its slack was measured");
  } else if (options.careful && !steadiness_of(*result.solution).is_careful()) {
    clauses.push_back(fmt::format("the best found, but {}", steadiness_text(steadiness_of(*result.solution))));
  }
  return joined(clauses, "; ");
}

bool meets_goal(const solver::Options& options, const world::State& end) {
  return options.thimble ? keeps_thimble(end) : is_cleared(end);
}

formats::ProofOf proof_sought(const solver::Options& options) {
  return options.thimble ? formats::ProofOf::thimble : formats::ProofOf::clear;
}

Json result_json(const solver::Options& options, const solver::Result& result, std::string_view reason) {
  const std::optional<solver::Solution>& solution = result.solution;
  Json json = Json::object();
  json.add("solved", Json::of_bool(solution.has_value()))
      .add("time", solution ? Json::of_number(physics::to_seconds(solution->time)) : Json{})
      .add("turns", solution ? Json::of_number(solution->turns) : Json{})
      .add("states", Json::of_number(static_cast<double>(result.progress.states)))
      .add("reason", Json::of_string(reason))
      .add("search_time", Json::of_number(result.progress.seconds));
  if (solution && options.fewest_turns) json.add("fewest", Json::of_bool(solution->is_fewest));
  if (solution && solution->slack) {
    add_steadiness(json, steadiness_of(*solution));
  } else if (solution && options.careful) {
    json.add("slack", {}).add("careful", Json::of_bool(false));
  }
  if (result.missed) {
    json.add("most_buttons", Json::of_number(result.progress.most_buttons))
        .add("missed", Json::object()
                           .add("part", Json::of_string(kind_of(result.missed->tile).name))
                           .add("cell", cell_json(result.missed->cell)));
  }
  return json;
}

}  // namespace qs::cli
