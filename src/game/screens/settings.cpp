#include <algorithm>
#include <cctype>

#include "quarterstitch/game/screen_menu.hpp"
#include "quarterstitch/game/screens.hpp"

namespace qs::game {

namespace {
namespace settings {

using storage::Settings;

constexpr ui::Percentages volumes{0, storage::full_volume, 5};
constexpr ui::Percentages speeds{storage::slowest_speed, storage::full_speed, 5};

/// "classic-pal" as "Classic pal".
std::string title_of(std::string name) {
  std::replace(name.begin(), name.end(), '-', ' ');
  if (!name.empty()) name.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(name.front())));
  return name;
}

class SettingsScreen final : public Screen {
 public:
  explicit SettingsScreen(Context& context) : context_(context), menu_(ScreenMenu::on_page(context)) {}

  std::string_view name() const override { return "settings"; }
  ScreenMenu* menu() override { return &menu_; }

  Transition enter(Time /*now*/) override {
    menu_.offer(choices());
    return {};
  }

  Transition handle(const Input& input) override {
    // The app answers that key, which leaves the switch here out of date.
    if (input.has(input::Action::fullscreen)) menu_.offer(choices());
    return menu_.handle(input);
  }

  void draw() override { ui::draw_menu_page(context_.graphics, menu_.widget(), "Settings", menu_.hints(), 820); }

 private:
  std::vector<Choice> choices() const {
    ui::Item controls = ui::button("Controls", {}, "Choose the keys and gamepad buttons for every action.");
    controls.detail = "Keys and gamepad…";
    return {
        {controls, [this] { return push(controls_screen(context_)); }},
        toggle("Fullscreen", &Settings::fullscreen, "Fill the whole screen, or play in a window."),
        toggle("Race your ghost", &Settings::race_ghost, "Your best run of a room plays beside you."),

        toggle("Queue early turns", &Settings::queue_turns,
               "A turn pressed too soon after the last waits for its moment,\nand is not dropped. Stars and records "
               "still count."),
        {ui::heading("Sound")},
        slider("Music", &Settings::music_volume, volumes, "How loud the tunes are."),
        slider("Effects", &Settings::effects_volume, volumes, "How loud jumps, turns and menus are."),
        toggle("Mute", &Settings::mute, "Silences everything, and remembers the volumes."),

        {ui::heading("Comfort")},
        toggle("Screen shake", &Settings::shake,
               "The view trembles, and things rattle. Stars and records still count."),
        toggle("Rumble", &Settings::rumble, "A gamepad shakes in your hands. Stars and records still count."),
        toggle("Flashes", &Settings::flashes, "Bright rings, glints and ripples. Stars and records still count."),
        toggle("Backdrop motion", &Settings::backdrop_motion,
               "Weather drifts, the view zooms and dolls dance. Stars and records still count."),
        toggle("High contrast", &Settings::high_contrast,
               "A plain backdrop and strong edges. Stars and records still count."),
        toggle("Turn cue", &Settings::turn_cue,
               "Shows which way the next turn will pull. Stars and records still count."),

        {ui::heading("Assists")},
        slider("Game speed", &Settings::speed, speeds,
               "The same game, played slower.\nBelow 100%, a run earns only the first star and sets no record."),
        toggle("No unravelling", &Settings::no_unravelling,
               "Nothing can hurt you.\nWith this on, a run earns only the first star and sets no record."),
        practice_feel("Run and jump with another feel. Some rooms may be out of its reach.\n"
                      "Such a run earns only the first star and sets no record."),
    };
  }

  Choice toggle(std::string label, bool Settings::*setting, std::string note) const {
    const auto change = [this, setting](bool on) { context_.set(setting, on); };
    return {ui::toggle(std::move(label), context_.profile.settings().*setting, change, std::move(note))};
  }

  Choice slider(std::string label, int Settings::*setting, ui::Percentages range, std::string note) const {
    const auto change = [this, setting](int percent) { context_.set(setting, percent); };
    return {ui::slider(std::move(label), context_.profile.settings().*setting, range, change, std::move(note))};
  }

  Choice practice_feel(std::string note) const {
    std::vector<std::string> feels{""};
    std::vector<std::string> titles{"The room's own"};
    int chosen = 0;
    for (const std::string& feel : context_.data.feel_names()) {
      if (feel == context_.profile.settings().practice_feel) chosen = static_cast<int>(feels.size());
      feels.push_back(feel);
      titles.push_back(title_of(feel));
    }
    const auto change = [this, feels](int index) { context_.set(&Settings::practice_feel, feels[index]); };
    return {ui::choice("Practice feel", std::move(titles), chosen, change, std::move(note))};
  }

  Context& context_;
  ScreenMenu menu_;
};

}  // namespace settings
}  // namespace

ScreenPtr settings_screen(Context& context) { return std::make_unique<settings::SettingsScreen>(context); }

}  // namespace qs::game
