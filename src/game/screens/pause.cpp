#include "button_screen.hpp"

namespace qs::game {
namespace {

using input::Action;

class PauseScreen final : public ButtonScreen {
 public:
  PauseScreen(Context& context, std::string_view focus) : ButtonScreen(context) { offer(ways(), focus); }

  std::string_view name() const override { return "pause"; }

  Successor react(const input::Change& change, Time at) override {
    if (change.pressed.has(Action::pause)) return go_back(at);
    if (change.pressed.has(Action::retry)) return restart_room(at);
    return ButtonScreen::react(change, at);
  }

  void draw() override {
    ui::Hints keys = menu().hints("resume");
    keys.push_back({Action::retry, "restart"});
    draw_veiled_room();
    ui::draw_menu_card(context().graphics, menu(), "Paused", whereabouts(), hints(keys));
  }

 private:
  Successor go_back(Time now) override { return play_screen(context(), now); }

  Return back_to(const std::string& label) const {
    return [&game = context(), label](Time) { return pause_screen(game, label); };
  }

  std::vector<Way> ways() {
    const bool keeps_records = playthrough().mode() != Mode::workbench;
    std::vector<Way> ways{
        {ui::button("Resume"), [this](Time now) { return go_back(now); }},
        {ui::button("Restart room"), [this](Time now) { return restart_room(now); }},
        {ui::button("Show me"), [this](Time now) { return show_me_screen(context(), now, back_to("Resume")); }}};
    if (keeps_records) {
      ways.push_back({ui::button("Ghost"), [this](Time) { return ghost_screen(context(), back_to("Ghost")); }});
    }
    if (playthrough().room_count() > 1) {
      ways.push_back({ui::button("Skip room"), [this](Time now) { return skip(now); }});
    }
    ways.push_back({ui::button("Settings"), [this](Time) { return settings_screen(context(), back_to("Settings")); }});
    if (keeps_records) ways.push_back(way_to_rooms());
    ways.push_back(way_to_quit());
    return ways;
  }

  Successor skip(Time now) const {
    if (playthrough().mode() == Mode::campaign) context().profile.skip(playthrough().file());
    give_up(context());
    return go_on(context(), now);
  }

  std::string whereabouts() const {
    const int number = playthrough().room_number();
    if (playthrough().mode() == Mode::campaign) {
      const Place place = place_in(context().campaign, number - 1);
      const formats::Chapter& chapter = context().campaign.chapters[place.chapter];
      return chapter.title + ", room " + std::to_string(place.room + 1) + " of " + std::to_string(chapter.rooms.size());
    }
    if (playthrough().room_count() == 1) return stage().session().room().plan().name;
    return "Room " + std::to_string(number) + " of " + std::to_string(playthrough().room_count());
  }
};

}  // namespace

Successor pause_screen(Context& context, std::string_view focus) {
  return std::make_unique<PauseScreen>(context, focus);
}

}  // namespace qs::game
