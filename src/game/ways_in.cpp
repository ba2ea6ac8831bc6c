#include "quarterstitch/game/screens.hpp"

namespace qs::game {
namespace {

Successor enter_room(Context& context, Time now) {
  const Playthrough& playthrough = context.playthrough;
  const bool opens_chapter =
      playthrough.mode() == Mode::campaign && place_in(context.campaign, playthrough.room_number() - 1).room == 0;
  return opens_chapter ? chapter_card_screen(context, now) : play_screen(context, now);
}

}  // namespace

std::vector<Stop> stops_of(const formats::Chapter& chapter) {
  std::vector<Stop> stops;
  stops.reserve(chapter.rooms.size());
  for (const std::filesystem::path& room : chapter.rooms) stops.push_back({room, chapter.music});
  return stops;
}

std::vector<Stop> stops_of(const formats::Campaign& campaign) {
  std::vector<Stop> all;
  for (const formats::Chapter& chapter : campaign.chapters) {
    const std::vector<Stop> stops = stops_of(chapter);
    all.insert(all.end(), stops.begin(), stops.end());
  }
  return all;
}

Place place_in(const formats::Campaign& campaign, std::size_t index) {
  Place place{.room = index};
  while (place.room >= campaign.chapters.at(place.chapter).rooms.size()) {
    place.room -= campaign.chapters[place.chapter++].rooms.size();
  }
  return place;
}

Successor start_campaign(Context& context, std::size_t place, Time now) {
  const bool started =
      context.playthrough.start(Mode::campaign, stops_of(context.campaign), static_cast<int>(place) + 1);
  return started ? enter_room(context, now) : nullptr;
}

Successor start_file(Context& context, const std::filesystem::path& file, Time now) {
  const bool started = context.playthrough.start(Mode::own_room, {{file, std::string(formats::music_names[0])}});
  return started ? play_screen(context, now) : nullptr;
}

Successor wake_room(Context& context, const input::Change& change, Time at) {
  using input::Action;
  if (change.pressed.has(Action::pause)) return pause_screen(context);
  if (change.pressed.without({Action::fullscreen}).empty()) return nullptr;

  // A turn does not count: it may be a click that was meant only to wake the game.
  Successor play = play_screen(context, at);
  Successor next = play->react({.pressed = change.pressed.without({Action::turn}), .released = {}}, at);
  return next ? std::move(next) : std::move(play);
}

void give_up(Context& context) {
  Stage& stage = context.playthrough.stage();
  const world::State& state = stage.session().current();
  const bool uncounted = state.clock > 0 && !stage.session().is_cleared();
  if (uncounted && context.playthrough.keeps_records()) context.profile.record_attempt(state);
  stage.restart();
}

Successor go_on(Context& context, Time now) {
  return context.playthrough.advance() ? enter_room(context, now) : ending_screen(context);
}

}  // namespace qs::game
