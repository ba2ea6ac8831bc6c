#include "quarterstitch/game/feats.hpp"

#include <algorithm>
#include <utility>

#include "quarterstitch/render/room_view.hpp"
#include "quarterstitch/sharing/made_room.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::game {

namespace {

using formats::Measure;

/// The longest run of something.
struct Streak {
  int now = 0;
  int best = 0;

  void add(int more) { best = std::max(best, now += more); }
};

/// What happens along a route.
struct Deeds {
  world::State end;
  int jumps = 0;
  int moths_stilled = 0;
  int patches_torn = 0;
  physics::Ticks on_the_ceiling = 0;
  Streak quick_turns;
  Streak flight;
  Streak flight_buttons;

  Deeds(const world::Room& room, const world::Route& route) {
    physics::Ticks since_turn = physics::long_ago;
    int buttons = 0;
    end = replay(room, route, world::max_route_duration, [&](const world::State& state, world::Events events) {
      jumps += int{events.has(world::Event::jump)};
      moths_stilled += int{events.has(world::Event::moth_still)};
      on_the_ceiling +=
          int{state.runner.grounded && state.runner.gravity == physics::up && state.phase == world::Phase::playing};
      if (events.has(world::Event::patch_gone)) note_patches(room, state);
      if (events.has(world::Event::turn)) {
        if (since_turn >= render::quick_turn) quick_turns.now = 0;
        quick_turns.add(1);
      }
      since_turn = state.runner.since_turn;
      note_flight(room, state, state.haul.buttons - std::exchange(buttons, state.haul.buttons));
    });
  }

  void note_patches(const world::Room& room, const world::State& state) {
    int gone = 0;
    for (int patch = 0; patch < std::ssize(room.patches()); ++patch) gone += int{is_patch_gone(room, state, patch)};
    patches_torn = std::max(patches_torn, gone);
  }

  void note_flight(const world::Room& room, const world::State& state, int new_buttons) {
    const bool swims = weather_at(room.plan().zones, state.runner.position, state.age).is_wet();
    if (state.runner.grounded || swims || state.phase == world::Phase::unravelling || state.age == 0) {
      flight.now = flight_buttons.now = 0;
    } else {
      flight.add(1);
      flight_buttons.add(new_buttons);
    }
  }
};

}  // namespace

formats::Measures measure_clear(const world::Room& room, const world::Route& route, int unravels,
                                const std::optional<world::Route>& proof) {
  const Deeds deeds(room, route);
  const world::State& end = deeds.end;
  formats::Measures measures;
  measures[Measure::turns] = end.turns;
  measures[Measure::jumps] = deeds.jumps;
  measures[Measure::unravels] = unravels;
  measures[Measure::quick_turns] = deeds.quick_turns.best;
  measures[Measure::flight_seconds] = physics::to_seconds(deeds.flight.best);
  measures[Measure::flight_buttons] = deeds.flight_buttons.best;
  measures[Measure::ceiling_seconds] = physics::to_seconds(deeds.on_the_ceiling);
  measures[Measure::ends_upside_down] = end.runner.gravity == physics::up ? 1 : 0;
  measures[Measure::moths_stilled] = deeds.moths_stilled;
  measures[Measure::patches_torn] = deeds.patches_torn;

  if (room.plan().par) measures[Measure::par_margin] = physics::to_seconds(par_time(room.plan()).value() - end.clock);
  if (proof) {
    const Deeds experts(room, *proof);
    measures[Measure::expert_margin] = physics::to_seconds(experts.end.clock - end.clock);
    measures[Measure::turns_saved] = experts.end.turns - end.turns;
    measures[Measure::expert_turns] = experts.end.turns;
    measures[Measure::expert_jumps] = experts.jumps;
  }
  return measures;
}

formats::Measures measure_career(const Profile& profile, const formats::Campaign& campaign, formats::Measures clear) {
  const storage::Progress& progress = profile.progress();
  const auto is_perfect = [&](const formats::Chapter& chapter) {
    return std::ranges::all_of(
        chapter.rooms, [&](const auto& room) { return profile.record(room).stars.count() == storage::stars_per_room; });
  };
  const auto all_cleared = std::ranges::count_if(progress.rooms, [](const auto& entry) {
    return entry.second.stars.cleared && !sharing::is_day_file(entry.first);
  });
  if (!campaign.chapters.empty()) {
    clear[Measure::rooms_left] = profile.room_count() - profile.rooms_cleared();
    clear[Measure::stars_left] = profile.most_stars() - profile.stars();
    clear[Measure::own_rooms] =
        static_cast<double>(all_cleared - profile.rooms_cleared() - profile.wrong_sides_cleared());
  }
  clear[Measure::perfect_chapters] = static_cast<double>(std::ranges::count_if(campaign.chapters, is_perfect));
  clear[Measure::speedruns] = static_cast<double>(progress.speedruns.size());
  clear[Measure::all_turns] = static_cast<double>(progress.totals.turns);
  return clear;
}

}  // namespace qs::game
