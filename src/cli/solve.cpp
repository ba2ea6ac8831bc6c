#include "quarterstitch/solver/solve.hpp"

#include <fmt/core.h>

#include <memory>
#include <ostream>

#include "outcome.hpp"
#include "output.hpp"
#include "progress_line.hpp"
#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/cli/command.hpp"
#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/formats/route_file.hpp"

namespace qs::cli {
namespace {

namespace fs = std::filesystem;
using formats::Json;

constexpr double shortest_time_limit = 0.001;  // seconds
constexpr double longest_time_limit = 86'400;
constexpr int most_turns = 9999;

struct SolveOptions {
  std::string room;
  std::string output;
  std::optional<double> time_limit;
  solver::Options search;
  bool json = false;
};

/// What can be told before a long search, or before a slip of tab completion puts a route in place of a room.
std::string why_not_output(const SolveOptions& options) {
  const fs::path file = options.output;
  std::error_code error;
  if (fs::is_directory(file, error)) return "this is a folder; name a file for the route";
  if (file.has_parent_path() && !fs::is_directory(file.parent_path(), error)) return "its folder does not exist";
  const bool is_json = lower_case(file.extension().string()) == ".json";
  if (fs::equivalent(file, options.room, error) || (is_json && fs::exists(file, error))) {
    return fmt::format("a route may not replace a room or other JSON; the room's proof is {}",
                       formats::proof_path(options.room).string());
  }
  return "";
}

solver::Result search(const SolveOptions& options, const world::Room& room, std::ostream& err) {
  solver::Options search = options.search;
  search.time_limit = options.time_limit.value_or(search.time_limit);
  ProgressLine line(err, room.button_count());
  if (is_terminal(err)) {
    search.on_progress = [&line](const solver::Progress& progress) {
      line.show(progress);
      return true;
    };
  }
  return solver::solve(room, search);
}

Steadiness steadiness_of(const solver::Solution& solution) {
  return {solution.slack.value_or(0), solver::is_unhurried(solution.route)};
}

std::string verdict_text(const SolveOptions& options, const world::Room& room, const solver::Result& result) {
  std::string text = describe(room, result);
  if (!result.solution) {
    if (options.search.max_turns && result.verdict != solver::Verdict::walled_off) {
      return counted(*options.search.max_turns, "{1}, with at most {0} turn", "{1}, with at most {0} turns", text);
    }
    return text;
  }
  std::vector<std::string> clauses{text};
  if (options.search.fewest_turns && result.solution->turns > 0) {
    clauses.emplace_back(result.solution->is_fewest ? "the fewest turns: a search with one less was exhausted"
                                                    : "fewer turns were not ruled out");
  }
  if (options.search.careful && !result.solution->slack) {
    clauses.emplace_back("time ran out before its slack was measured");
  } else if (options.search.careful && !steadiness_of(*result.solution).is_careful()) {
    clauses.push_back(fmt::format("the best found, but {}", steadiness_text(steadiness_of(*result.solution))));
  }
  return joined(clauses, "; ");
}

Json result_json(const SolveOptions& options, const solver::Result& result, std::string_view reason) {
  const std::optional<solver::Solution>& solution = result.solution;
  Json json = Json::object();
  json.add("solved", Json::of_bool(solution.has_value()))
      .add("time", solution ? Json::of_number(physics::to_seconds(solution->time)) : Json{})
      .add("turns", solution ? Json::of_number(solution->turns) : Json{})
      .add("states", Json::of_number(static_cast<double>(result.progress.states)))
      .add("reason", Json::of_string(reason))
      .add("search_time", Json::of_number(result.progress.seconds));
  if (solution && options.search.fewest_turns) json.add("fewest", Json::of_bool(solution->is_fewest));
  if (solution && solution->slack) {
    add_steadiness(json, steadiness_of(*solution));
  } else if (solution && options.search.careful) {
    json.add("slack", {}).add("careful", Json::of_bool(false));
  }
  if (result.missed) {
    const world::Cell cell = result.missed->cell;
    json.add("most_buttons", Json::of_number(result.progress.most_buttons))
        .add("missed", Json::object()
                           .add("part", Json::of_string(kind_of(result.missed->tile).name))
                           .add("cell", Json::list().add(Json::of_number(cell.column)).add(Json::of_number(cell.row))));
  }
  return json;
}

/// With a file that cannot be written, the route is printed instead, so that a long search is not lost.
Diagnostics deliver(const SolveOptions& options, const world::Route& route, const Context& context) {
  const std::string text = formats::write_route(route);
  Diagnostics faults;
  if (!options.output.empty()) faults = write_output(options.output, text, context.err);
  if (!options.json && (options.output.empty() || !faults.empty())) context.out << text;
  return faults;
}

Exit run_solve(const SolveOptions& options, const Context& context) {
  const formats::LoadedRoom plan = formats::load_room(options.room, context.data);
  Diagnostics diagnostics = plan.diagnostics;
  const std::string refusal = options.output.empty() ? "" : why_not_output(options);
  if (!refusal.empty()) diagnostics.push_back(file_error(options.output, refusal));
  print(context.err, diagnostics);
  if (!refusal.empty() || (!plan.value && !plan.walled_off)) {
    if (options.json) {
      context.out << write_json(
          result_json(options, {}, "faulty file").add("diagnostics", diagnostics_json(diagnostics)));
    }
    return Exit::failure;
  }

  const world::Room room(plan.value ? *plan.value : *plan.walled_off);
  const solver::Result result = search(options, room, context.err);
  const std::string verdict = verdict_text(options, room, result);
  if (result.solution) append(diagnostics, deliver(options, result.solution->route, context));
  if (options.json) {
    context.out << write_json(result_json(options, result, name_of(result.verdict))
                                  .add("message", Json::of_string(verdict))
                                  .add("diagnostics", diagnostics_json(diagnostics)));
  } else {
    context.out.flush();
    context.err << printable(options.room) << ": " << verdict << '\n';
  }
  return result.solution && !has_errors(diagnostics) ? Exit::success : Exit::failure;
}

}  // namespace

Command solve_command() {
  const auto options = std::make_shared<SolveOptions>();
  solver::Options& search = options->search;
  return {"solve",
          "Search for a route that clears a room",
          {{.name = "ROOM", .help = "A room file", .target = &options->room, .required = true},
           {"-o,--output", "FILE", "Write the route there instead of printing it", &options->output},
           {"--careful", "", "Look for a route that a person could play", &search.careful},
           {"--fewest-turns", "", "Look for the route with the fewest turns", &search.fewest_turns},
           {.name = "--max-turns",
            .value_name = "N",
            .help = "Turn at most this many times",
            .target = &search.max_turns,
            .max = most_turns},
           {.name = "--time-limit",
            .value_name = "SECONDS",
            .help = fmt::format("Give up then (default: {})", number_text(search.time_limit)),
            .target = &options->time_limit,
            .min = shortest_time_limit,
            .max = longest_time_limit},
           {"--json", "", "Print the verdict as JSON, and write the route only with -o", &options->json}},
          [options](const Context& context) { return run_solve(*options, context); }};
}

}  // namespace qs::cli
