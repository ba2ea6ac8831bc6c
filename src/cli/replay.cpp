#include "quarterstitch/world/replay.hpp"

#include <fmt/core.h>

#include <memory>
#include <ostream>
#include <utility>

#include "happenings.hpp"
#include "outcome.hpp"
#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/cli/command.hpp"
#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/solver/slack.hpp"

namespace qs::cli {
namespace {

using formats::Json;

struct ReplayOptions {
  std::string room;
  std::string route;
  std::optional<double> until;
  bool trace = false;
  bool slack = false;
  bool events = false;
  bool json = false;
};

void write_trace_row(std::ostream& out, const world::State& state) {
  const physics::Runner& runner = state.runner;
  out << formats::seconds_text(state.clock);
  for (const double number : {runner.position.x, runner.position.y, runner.velocity.x, runner.velocity.y}) {
    out << ',' << number_text(number == 0 ? 0 : number);  // Never "-0".
  }
  out << ',' << physics::direction_name(runner.gravity) << ',' << (runner.grounded ? 1 : 0) << ',' << state.haul.buttons
      << ',' << state.unravels << '\n';
}

world::State trace(std::ostream& out, const world::Room& room, const world::Route& route, physics::Ticks until) {
  out << "time,x,y,vx,vy,gravity,grounded,buttons,unravels\n";
  write_trace_row(out, world::begin(room));
  return replay(room, route, until, [&](const world::State& state, world::Events) { write_trace_row(out, state); });
}

void summarise(const ReplayOptions& options, const world::Room& room, const world::Route& route,
               const world::State& end, std::ostream& out) {
  Json json = outcome_json(room, end);
  std::string text = outcome_text(room, end);
  const std::optional<Happening> unravel = first_unravel_in(room, route, end);
  json.add("first_unravel", unravel ? happening_json(*unravel) : Json{});
  if (unravel && !is_cleared(end)) text = fmt::format("{}\n{}", text, first_unravel_text(*unravel));
  if (options.events) {
    Json events = Json::list();
    for (const Happening& happening : happenings_in(room, route, end.clock)) {
      if (options.json) {
        events.add(happening_json(happening));
      } else {
        out << happening_text(happening) << '\n';
      }
    }
    json.add("events", std::move(events));
  }
  if (options.slack) {
    const auto until = options.until ? std::optional(physics::to_ticks(*options.until)) : std::nullopt;
    const Steadiness steadiness{solver::slack(room, route, until), solver::is_unhurried(route)};
    add_steadiness(json, steadiness);
    text = fmt::format("{}\nslack {}: {}", text, percent_text(steadiness.slack), steadiness_text(steadiness));
  }
  out << (options.json ? write_json(json) : text + '\n');
}

Exit run_replay(const ReplayOptions& options, const Context& context) {
  const formats::LoadedRoom plan = formats::load_room(options.room, context.data);
  const Loaded<world::Route> route = formats::load_route(options.route);
  Diagnostics diagnostics = plan.diagnostics;
  append(diagnostics, route.diagnostics);
  print(context.err, diagnostics);
  if (!plan.value || !route.value) {
    if (options.json) {
      context.out << write_json(Json::object()
                                    .add("cleared", Json::of_bool(false))
                                    .add("thimble", Json::of_bool(false))
                                    .add("diagnostics", diagnostics_json(diagnostics)));
    }
    return Exit::failure;
  }

  const world::Room room(*plan.value);
  const physics::Ticks until = options.until ? physics::to_ticks(*options.until) : default_end(*route.value);
  const world::State end =
      options.trace ? trace(context.out, room, *route.value, until) : replay(room, *route.value, until);
  if (!options.trace) summarise(options, room, *route.value, end, context.out);
  return is_cleared(end) ? Exit::success : Exit::failure;
}

}  // namespace

Command replay_command() {
  const auto options = std::make_shared<ReplayOptions>();
  return {"replay",
          "Run a route without a window, and say how it ends",
          {{.name = "ROOM", .help = "A room file", .target = &options->room, .required = true},
           {.name = "ROUTE", .help = "A route file", .target = &options->route, .required = true},
           {.name = "--until",
            .value_name = "SECONDS",
            .help = "Stop then (default: 5 s past the route's last line)",
            .target = &options->until,
            .max = physics::to_seconds(world::default_end({{.tick = world::max_route_duration}}))},
           {.name = "--trace", .help = "Print every tick as CSV instead of the summary", .target = &options->trace},
           {.name = "--slack",
            .help = "Also say whether a person could play it",
            .target = &options->slack,
            .excludes = "--trace"},
           {.name = "--events",
            .help = "Also list what happened, with its time and cell",
            .target = &options->events,
            .excludes = "--trace"},
           {.name = "--json", .help = "Print the summary as JSON", .target = &options->json, .excludes = "--trace"}},
          [options](const Context& context) { return run_replay(*options, context); }};
}

}  // namespace qs::cli
