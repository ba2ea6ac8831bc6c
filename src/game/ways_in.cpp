#include "quarterstitch/game/ways_in.hpp"

#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/game/story_screens.hpp"

namespace qs::game {

namespace {

Transition from_the_title(Context& context, std::unique_ptr<Run> run) {
  return run ? unwind(play_screen(context, std::move(run))) : Transition{};
}

}  // namespace

Transition start_campaign(Context& context, std::size_t place) {
  if (!context.profile.was_shown(opening_name)) {
    return push(opening_screen(context, [&context, place] { return start_campaign(context, place); }));
  }
  return from_the_title(context,
                        Run::open(context, campaign_rules, rooms_of(context.campaign), static_cast<int>(place) + 1));
}

Transition start_wrong_side(Context& context, std::size_t chapter) {
  const formats::Chapter& listed = context.campaign.chapters.at(chapter);
  return from_the_title(context,
                        Run::open(context, wrong_side_rules, {{listed.wrong_side.value().room, listed.music}}));
}

Transition start_pack(Context& context, const Pack& pack, RoomList rooms, int number) {
  std::unique_ptr<Run> run = Run::open(context, own_room_rules, std::move(rooms), number);
  if (!run) return {};
  run->set_pack(pack);
  return push(play_screen(context, std::move(run)));
}

Transition start_file(Context& context, const std::filesystem::path& file) {
  return from_the_title(context, Run::open(context, own_room_rules, {{file, std::string(formats::music_names[0])}}));
}

Transition start_speedrun(Context& context, Course course, std::size_t screens_over_list) {
  const formats::Campaign& campaign = context.campaign;
  std::unique_ptr<Run> run = Run::open(context, speedrun_rules, rooms_of(course.within(campaign)));
  if (!run) return {};
  run->time({course, SpeedrunClock(context.profile.best_speedrun(course.rooms(campaign)))});
  return {screens_over_list, play_screen(context, std::move(run))};
}

std::optional<input::Change> waking_part(const input::Change& change) {
  if (change.pressed.without({input::Action::fullscreen}).empty()) return std::nullopt;
  // A turn does not count: it may be a click that was meant only to wake the game.
  return input::Change{.pressed = change.pressed.without({input::Action::turn})};
}

}  // namespace qs::game
