#include "screens/run_choices.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "quarterstitch/game/days.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/game/story_screens.hpp"
#include "screens/story.hpp"

namespace qs::game {
namespace {

using render::Fastening;

Transition to_homecoming(Context& context, Run& run, std::size_t chapter) {
  return replace(
      homecoming_screen(context, chapter, [&context, &run] { return replace(ending_screen(context, run)); }));
}

/// What the profile remembers a chapter's scene by. Its first file names it, so that rooms and chapters may change
/// places.
std::string scene_name(const formats::Chapter& chapter, Fastening fastening) {
  const std::filesystem::path room = std::ranges::min(chapter.rooms);
  return fmt::format("{} {}/{}", fastening == Fastening::sewn ? "sewn" : "pinned",
                     room.parent_path().filename().string(), room.stem().string());
}

/// Leaves the room at a place in the campaign for `next`, by way of what the story has yet to show there. It goes by
/// what has been shown, and not by the latest clear, since a room may be played again before it is left.
Transition leave_room(Context& context, Run& run, std::size_t index, Deed next) {
  const Place place = place_in(context.campaign, index);
  const formats::Chapter& chapter = context.campaign.chapters[place.chapter];
  const Fastening fastening = fastening_of(context, place.chapter);
  const bool has_filled_gap = fastening == Fastening::sewn && context.profile.record(chapter.rooms[place.room]).skipped;
  const bool ends_chapter = fastening != Fastening::missing && place.room + 1 == chapter.rooms.size();
  const std::string scene = scene_name(chapter, fastening);
  if (!(has_filled_gap || ends_chapter) || context.profile.was_shown(scene)) return next();

  context.profile.set_shown(scene);
  const bool is_last_chapter = place.chapter + 1 == context.campaign.chapters.size();
  if (!context.profile.next_room() && (has_filled_gap || is_last_chapter)) {
    next = [&context, &run, place] { return to_homecoming(context, run, place.chapter); };
  }
  return replace(sewing_screen(context, place.chapter, std::move(next)));
}

Transition to_map(Context& context, Run& run) {
  Deed map = [&context, file = run.file()] { return unwind(map_screen(context, file)); };
  if (!run.rules().is_campaign) return map();
  return run.last_clear() ? leave_room(context, run, run.room_number() - 1, std::move(map)) : map();
}

}  // namespace

Transition restart_room(Run& run) {
  if (!run.can_restart()) return {};
  run.give_up();
  return pop();
}

Transition go_on(Context& context, Run& run, bool has_advanced) {
  if (!run.rules().is_campaign) return has_advanced ? pop() : replace(ending_screen(context, run));
  if (has_advanced) return leave_room(context, run, run.room_number() - 2, [] { return pop(); });
  const std::size_t chapter = context.campaign.chapters.size() - 1;
  return leave_room(context, run, run.room_count() - 1,
                    [&context, &run, chapter] { return to_homecoming(context, run, chapter); });
}

Choice leaving_choice(Context& context, Run& run) {
  const auto give_up = [&run] { run.give_up(); };
  if (run.pack()) {
    constexpr std::size_t down_to_its_map = 3;
    return {ui::button("Map", give_up), [&] {
              return Transition{down_to_its_map, map_screen(context, run.pack(), run.file())};
            }};
  }
  switch (run.rules().origin) {
    case RunRules::Origin::courses:
      return {ui::button("Give up", give_up, "Stars that you have won are kept."), [] { return pop(2); }};
    case RunRules::Origin::my_rooms:
      return {ui::button("My rooms", give_up), [&] { return unwind(my_rooms_screen(context, run.file())); }};
    case RunRules::Origin::calendar:
      return {ui::button("Calendar", give_up), [&] { return unwind(calendar_screen(context, day_of(run))); }};
    case RunRules::Origin::endless: return {ui::button("Give up", {}, "Your best is kept."), [] { return unwind(); }};
    default: return {ui::button("Map", give_up), [&] { return to_map(context, run); }};
  }
}

Choice quitting_choice(Context& context, Run* run) {
  return {ui::button("Quit", [&context, run] {
    if (run != nullptr) run->give_up();
    context.quitting = true;
  })};
}

}  // namespace qs::game
