#include "happenings.hpp"

#include <fmt/core.h>

#include "outcome.hpp"
#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::cli {

namespace {

using formats::Json;
using world::Event;
using world::State;

/// The pickups, flowers or patches that an event happened to on a tick.
std::vector<world::Cell> subjects_of(const world::Room& room, Event event, const State& before, const State& after) {
  std::vector<world::Cell> cells;
  if (event == Event::thimble) cells.push_back(room.thimble().value());
  if (event == Event::bank) cells.push_back(room.flowers()[after.bank.flower.value()]);
  for (std::size_t i = 0; i < room.pickups().size(); ++i) {
    const bool is_taken = before.pickups[i] == world::PickupState::waiting && after.pickups[i] != before.pickups[i];
    if (is_taken && kind_of(room.pickups()[i].tile).name == name_of(event)) cells.push_back(room.pickups()[i].cell);
  }
  for (int i = 0; i < std::ssize(room.patches()); ++i) {
    const bool is_gone = is_patch_gone(room, after, i);
    if (event == Event::patch_gone
            ? is_gone && !is_patch_gone(room, before, i)
            : event == Event::patch_fray && after.patches[i].is_lit() && !before.patches[i].is_lit())
      cells.push_back(room.patches()[i]);
  }
  return cells;
}

}  // namespace

std::vector<Happening> happenings_in(const world::Room& room, const world::Route& route, world::Ticks until) {
  std::vector<Happening> all;
  State before = begin(room);
  replay(room, route, until, [&](const State& state, world::Events events) {
    for (std::size_t index = 0; !events.empty() && index < world::event_names.size(); ++index) {
      const auto event = static_cast<Event>(index);
      if (!events.has(event)) continue;
      std::vector<world::Cell> cells = subjects_of(room, event, before, state);
      if (cells.empty()) cells.push_back(cell_at(state.runner.position));
      const world::Harm harm = event == Event::unravel ? harm_in(room, state) : world::Harm{};
      for (const world::Cell cell : cells) all.push_back({event, state.clock, cell, state.runner.gravity, harm});
    }
    before = state;
  });
  return all;
}

std::optional<Happening> first_unravel_in(const world::Room& room, const world::Route& route, const State& end) {
  if (end.unravels == 0) return std::nullopt;
  std::optional<Happening> first;
  replay(room, route, end.clock, [&](const State& state, world::Events events) {
    if (!first && events.has(Event::unravel))
      first = {Event::unravel, state.clock, cell_at(state.runner.position), state.runner.gravity, harm_in(room, state)};
  });
  return first;
}

std::string happening_text(const Happening& happening) {
  const std::string row = fmt::format("{:>8} s  {:<10} {}", formats::seconds_text(happening.time),
                                      cell_text(happening.cell), name_of(happening.event));
  if (happening.event == Event::turn)
    return fmt::format("{}: gravity is {}", row, physics::direction_name(happening.gravity));
  return happening.event == Event::unravel ? fmt::format("{}: by {}", row, happening.harm.words) : row;
}

std::string first_unravel_text(const Happening& unravel) {
  return fmt::format("first unravelled after {} s, at {}, by {}", formats::seconds_text(unravel.time),
                     cell_text(unravel.cell), unravel.harm.words);
}

Json happening_json(const Happening& happening) {
  Json json = Json::object();
  json.add("time", Json::of_number(physics::to_seconds(happening.time)))
      .add("event", Json::of_string(name_of(happening.event)))
      .add("cell", cell_json(happening.cell))
      .add("gravity", Json::of_string(physics::direction_name(happening.gravity)));
  if (happening.event == Event::unravel) json.add("cause", Json::of_string(happening.harm.name));
  return json;
}

}  // namespace qs::cli
