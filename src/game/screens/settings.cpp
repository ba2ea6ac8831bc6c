#include <algorithm>
#include <cctype>

#include "screens/options_page.hpp"

namespace qs::game {
namespace {

using storage::Settings;

constexpr ui::Percentages volumes{0, storage::full_volume, 5};
constexpr ui::Percentages speeds{storage::slowest_speed, storage::full_speed, 5};

/// "classic-pal" as "Classic pal".
std::string title_of(std::string name) {
  std::replace(name.begin(), name.end(), '-', ' ');
  if (!name.empty()) name.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(name.front())));
  return name;
}

class SettingsScreen final : public OptionsPage {
 public:
  SettingsScreen(Context& context, Return back) : OptionsPage(context, std::move(back)) { menu() = ui::Menu(items()); }

  std::string_view name() const override { return "settings"; }

  Successor react(const input::Change& change, Time at) override {
    // The app answers that key, which leaves the switch here out of date.
    if (change.pressed.has(input::Action::fullscreen)) menu().set_items(items());
    return OptionsPage::react(change, at);
  }

  void draw() override {
    ui::draw_menu_page(context().graphics, menu(), "Settings", ui::hint_line(menu().hints(), context().controls), 820);
  }

 private:
  Successor choose(Time /*at*/) override {
    return controls_screen(context(),
                           [&context = context(), back = back()](Time) { return settings_screen(context, back); });
  }

  std::vector<ui::Item> items() const {
    const std::string forfeit = "earns only the first star and sets no record.";
    const std::string harmless = " Stars and records still count.";
    ui::Item controls = ui::button("Controls", {}, "Choose the keys and gamepad buttons for every action.");
    controls.detail = "Keys and gamepad…";
    return {
        controls,
        toggle("Fullscreen", &Settings::fullscreen, "Fill the whole screen, or play in a window."),
        toggle("Race your ghost", &Settings::race_ghost, "Your best run of a room plays beside you."),
        ui::heading("Sound"),
        slider("Music", &Settings::music_volume, volumes, "How loud the tunes are."),
        slider("Effects", &Settings::effects_volume, volumes, "How loud jumps, turns and menus are."),
        toggle("Mute", &Settings::mute, "Silences everything, and remembers the volumes."),
        ui::heading("Comfort"),
        toggle("Screen shake", &Settings::shake, "The view trembles when you unravel." + harmless),
        toggle("Flashes", &Settings::flashes, "Bright rings, glints and ripples." + harmless),
        toggle("Backdrop motion", &Settings::backdrop_motion, "Weather and currents drift." + harmless),
        toggle("High contrast", &Settings::high_contrast, "A plain backdrop and strong edges." + harmless),
        toggle("Turn cue", &Settings::turn_cue, "Shows which way the next turn will pull." + harmless),
        ui::heading("Assists"),
        slider("Game speed", &Settings::speed, speeds, "The same game, played slower.\nBelow 100%, a run " + forfeit),
        toggle("No unravelling", &Settings::no_unravelling, "Nothing can hurt you.\nWith this on, a run " + forfeit),
        practice_feel("Run and jump with another feel. Some rooms may be out of its reach.\nSuch a run " + forfeit),
    };
  }

  ui::Item toggle(std::string label, bool Settings::*setting, std::string note) const {
    const auto change = [this, setting](bool on) { set(setting, on); };
    return ui::toggle(std::move(label), context().profile.settings().*setting, change, std::move(note));
  }

  ui::Item slider(std::string label, int Settings::*setting, ui::Percentages range, std::string note) const {
    const auto change = [this, setting](int percent) { set(setting, percent); };
    return ui::slider(std::move(label), context().profile.settings().*setting, range, change, std::move(note));
  }

  ui::Item practice_feel(std::string note) const {
    std::vector<std::string> feels{""};
    std::vector<std::string> titles{"The room's own"};
    int chosen = 0;
    for (const std::string& feel : context().data.feel_names()) {
      if (feel == context().profile.settings().practice_feel) chosen = static_cast<int>(feels.size());
      feels.push_back(feel);
      titles.push_back(title_of(feel));
    }
    const auto change = [this, feels](int index) { set(&Settings::practice_feel, feels[index]); };
    return ui::choice("Practice feel", std::move(titles), chosen, change, std::move(note));
  }
};

}  // namespace

Successor settings_screen(Context& context, Return back) {
  return std::make_unique<SettingsScreen>(context, std::move(back));
}

}  // namespace qs::game
