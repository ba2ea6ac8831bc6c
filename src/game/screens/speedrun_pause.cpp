#include <utility>

#include "button_screen.hpp"
#include "speedrun_attempt.hpp"

namespace qs::game {
namespace {

using input::Action;

/// Unlike the usual pause, it offers no way to skip a room or to be shown it.
class SpeedrunPauseScreen final : public ButtonScreen {
 public:
  SpeedrunPauseScreen(Context& context, Attempt attempt) : ButtonScreen(context), attempt_(std::move(attempt)) {
    ui::Item restart = ui::button("Restart room", {}, "The run's clock keeps its time.");
    restart.enabled = !stage().session().is_cleared();
    offer({{ui::button("Resume", {}, "The clock waits while you pause."), [this](Time now) { return go_back(now); }},
           {restart, [this](Time now) { return begin_room_again(now); }},
           {ui::button("Start over", {}, "From the first room, with a new clock."),
            [this](Time now) { return start_speedrun(this->context(), attempt_.course, attempt_.leave, now); }},
           {ui::button("Give up", {}, "Stars that you have won are kept."), attempt_.leave}});
  }

  std::string_view name() const override { return "speedrun pause"; }

  Successor react(const input::Change& change, Time at) override {
    if (change.pressed.has(Action::pause)) return go_back(at);
    return change.pressed.has(Action::retry) ? begin_room_again(at) : ButtonScreen::react(change, at);
  }

  void draw() override {
    const std::string subtitle =
        attempt_.course.title(context().campaign) + "   ·   " + render::clock_text(attempt_.clock.time());
    draw_veiled_room();
    ui::draw_menu_card(context().graphics, menu(), "Paused", subtitle,
                       ui::hint_line(menu().hints("resume"), context().controls));
  }

 private:
  Successor go_back(Time now) override { return speedrun_play_screen(context(), attempt_, now); }

  /// A cleared room has its split already.
  Successor begin_room_again(Time now) {
    if (stage().session().is_cleared()) return nullptr;
    stage().restart();
    return go_back(now);
  }

  Attempt attempt_;
};

}  // namespace

Successor speedrun_pause_screen(Context& context, Attempt attempt) {
  return std::make_unique<SpeedrunPauseScreen>(context, std::move(attempt));
}

}  // namespace qs::game
