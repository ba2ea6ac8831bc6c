#include "quarterstitch/solver/solve.hpp"

#include <fmt/core.h>

#include <memory>
#include <ostream>

#include "outcome.hpp"
#include "output.hpp"
#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/cli/command.hpp"
#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/world/replay.hpp"
#include "searching.hpp"
#include "solve_folder.hpp"

namespace qs::cli {
namespace {

namespace fs = std::filesystem;
using formats::Json;

constexpr double shortest_time_limit = 0.001;  // seconds
constexpr double longest_time_limit = 86'400;
constexpr int most_turns = 9999;
constexpr int most_states = 1'000'000'000;

struct SolveOptions {
  std::string room;
  std::string output;
  std::string after;
  std::optional<double> time_limit;
  std::optional<int> max_states;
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
                       formats::proof_path(options.room, proof_sought(options.search)).string());
  }
  return "";
}

/// With a file that cannot be written, the route is printed instead, so that a long search is not lost.
Diagnostics deliver(const SolveOptions& options, const world::Route& route, const Context& context) {
  const std::string text = formats::write_route(route);
  Diagnostics faults;
  if (!options.output.empty()) faults = write_output(options.output, text, context.err);
  if (!options.json && (options.output.empty() || !faults.empty())) context.out << text;
  return faults;
}

/// A budget in states takes the place of the usual time limit, which would differ between machines.
solver::Options search_options(const SolveOptions& options) {
  solver::Options search = options.search;
  search.time_limit = options.time_limit.value_or(options.max_states ? solver::no_time_limit : search.time_limit);
  if (options.max_states) search.max_states = *options.max_states;
  return search;
}

/// Its last line is played for one tick. One that clears the room as it stands needs nothing more.
solver::Result search_after(const world::Route& start, const world::Room& room, solver::Options search,
                            std::ostream& err) {
  if (const world::State end = replay(room, start); meets_goal(search, end) && !search.careful &&
                                                    !search.fewest_turns &&
                                                    end.turns <= search.max_turns.value_or(end.turns))
    return {.verdict = solver::Verdict::solved, .solution = solver::Solution{start, end.clock, end.turns}};
  const world::State& from = search.from.emplace(replay(room, start, start.empty() ? 0 : start.back().tick + 1));
  if (is_cleared(from) && !meets_goal(search, from))
    return {.missed = {{room.thimble().value(), world::Tile::thimble}}};
  solver::Result result = search_showing_progress(room, search, err);
  if (result.solution) result.solution->route = continued(start, from.clock, result.solution->route);
  return result;
}

Exit solve_room(const SolveOptions& options, const Context& context) {
  const solver::Options search = search_options(options);
  const formats::LoadedRoom plan = formats::load_room(options.room, context.data);
  const auto start = options.after.empty() ? Loaded<world::Route>{} : formats::load_route(options.after);
  Diagnostics diagnostics = plan.diagnostics;
  append(diagnostics, start.diagnostics);
  const std::string refusal = options.output.empty() ? "" : why_not_output(options);
  if (!refusal.empty()) diagnostics.push_back(file_error(options.output, refusal));
  const std::optional<world::Plan>& readable = plan.value ? plan.value : plan.walled_off;
  const bool lacks_thimble = search.thimble && readable && cells_with(*readable, {world::Tile::thimble}).empty();
  if (lacks_thimble) diagnostics.push_back(file_error(options.room, "the room has no thimble; mark one with 'T'"));
  print(context.err, diagnostics);
  if (!refusal.empty() || has_errors(start.diagnostics) || !readable || lacks_thimble) {
    if (options.json)
      context.out << write_json(
          result_json(search, {}, "faulty file").add("diagnostics", diagnostics_json(diagnostics)));
    return Exit::failure;
  }

  const world::Room room(*readable);
  const solver::Result result = start.value ? search_after(*start.value, room, search, context.err)
                                            : search_showing_progress(room, search, context.err);
  std::string verdict = verdict_text(search, room, result);
  if (start.value) verdict = fmt::format("after {}, {}", printable(options.after), verdict);
  if (result.solution) append(diagnostics, deliver(options, result.solution->route, context));
  if (options.json) {
    context.out << write_json(result_json(search, result, name_of(result.verdict))
                                  .add("message", Json::of_string(verdict))
                                  .add("diagnostics", diagnostics_json(diagnostics)));
  } else {
    context.out.flush();
    context.err << printable(options.room) << ": " << verdict << '\n';
  }
  return result.solution && !has_errors(diagnostics) ? Exit::success : Exit::failure;
}

Exit run_solve(const SolveOptions& options, const Context& context) {
  std::error_code error;
  if (!fs::is_directory(options.room, error)) return solve_room(options, context);
  if (options.output.empty() && options.after.empty())
    return solve_folder(options.room, search_options(options), options.json, context);
  context.err << "quarterstitch: -o and --after need one room; in a folder, each proof is written beside its room\n";
  return Exit::usage;
}

}  // namespace

Command solve_command() {
  const auto options = std::make_shared<SolveOptions>();
  solver::Options& search = options->search;
  return {"solve",
          "Search for a route that clears a room, or make a folder's missing proofs",
          {{.name = "ROOM", .help = "A room file, or a folder of them", .target = &options->room, .required = true},
           {"-o,--output", "FILE", "Write the route there instead of printing it", &options->output},
           {"--after", "ROUTE", "Go on from where that route ends, and give the whole", &options->after},
           {"--careful", "", "Look for a route that a person could play", &search.careful},
           {"--thimble", "", "Look for a route that also keeps the thimble", &search.thimble},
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
           {.name = "--max-states",
            .value_name = "N",
            .help = "Give up after this many states instead, alike on every machine",
            .target = &options->max_states,
            .min = 1,
            .max = most_states},
           {"--json", "", "Print the verdict as JSON, and write the route only with -o", &options->json}},
          [options](const Context& context) { return run_solve(*options, context); }};
}

}  // namespace qs::cli
