#include <fmt/core.h>

#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/game/ways_in.hpp"
#include "screens/run_choices.hpp"

namespace qs::game {

namespace {
namespace pause {

using input::Action;

class PauseScreen final : public Screen {
 public:
  PauseScreen(Context& context, Run& run)
      : context_(context), run_(run), menu_(ScreenMenu::on_card(context, [] { return pop(); })) {
    menu_.offer(run.rules().allows_help ? with_help() : without_help());
  }

  std::string_view name() const override { return "pause"; }
  ScreenMenu* menu() override { return &menu_; }

  Transition handle(const Input& input) override {
    if (input.has(Action::pause)) return pop();
    return input.has(Action::retry) ? restart_room(run_) : menu_.handle(input);
  }

  void draw() override {
    run_.draw_veiled();
    const ui::Hints restart = run_.rules().allows_help ? ui::Hints{{Action::retry, "restart"}} : ui::Hints{};
    ui::draw_menu_card(context_.graphics, menu_.widget(), "Paused", whereabouts(), menu_.hints("resume", restart));
  }

 private:
  Choice resuming(std::string note = {}) const {
    return {ui::button("Resume", {}, std::move(note)), [] { return pop(); }};
  }

  Choice restarting(std::string note = {}) const {
    Choice choice{ui::button("Restart room", {}, std::move(note)), [this] { return restart_room(run_); }};
    choice.item.enabled = run_.can_restart();
    return choice;
  }

  Choice hinting() const {
    Choice choice{ui::button("Hint"), [this] { return replace(hint_screen(context_, run_)); }};
    choice.item.enabled = run_.can_hint();
    return choice;
  }

  std::vector<Choice> with_help() {
    std::vector<Choice> choices{
        resuming(), restarting(), hinting(), {ui::button("Show me"), [this] { return show_me(); }}};
    if (run_.rules().keeps_records)
      choices.push_back({ui::button("Ghost"), [this] { return push(ghost_screen(context_, run_)); }});
    if (run_.room_count() > 1)
      choices.push_back({ui::button("Skip room"), [this] { return go_on(context_, run_, run_.skip()); }});
    choices.push_back({ui::button("Settings"), [this] { return push(settings_screen(context_)); }});
    if (run_.rules().origin != RunRules::Origin::none) choices.push_back(leaving_choice(context_, run_));
    choices.push_back(quitting_choice(context_, &run_));
    return choices;
  }

  std::vector<Choice> without_help() const {
    const auto start_over = [this] {
      run_.give_up();
      return start_speedrun(context_, run_.attempt().value().course, 2);
    };
    return {resuming("The clock waits while you pause."),
            restarting("The run's clock keeps its time."),
            {ui::button("Start over", {}, "From the first room, with a new clock."), start_over},
            leaving_choice(context_, run_)};
  }

  /// Whoever has been shown the way will want to resume.
  Transition show_me() {
    ScreenPtr showing = show_me_screen(context_, run_);
    if (showing) menu_.widget().set_focus(0);
    return push(std::move(showing));
  }

  std::string whereabouts() const {
    if (const std::optional<Attempt>& attempt = run_.attempt()) {
      return fmt::format("{}   ·   {}", attempt->course.title(context_.campaign),
                         render::clock_text(attempt->clock.time()));
    }
    if (run_.rules().is_campaign) {
      const Place place = place_in(context_.campaign, run_.room_number() - 1);
      const formats::Chapter& chapter = context_.campaign.chapters[place.chapter];
      return fmt::format("{}, room {} of {}", chapter.title, place.room + 1, chapter.rooms.size());
    }
    if (run_.room_count() == 1) return run_.session().room().plan().name;
    return fmt::format("Room {} of {}", run_.room_number(), run_.room_count());
  }

  Context& context_;
  Run& run_;
  ScreenMenu menu_;
};

}  // namespace pause
}  // namespace

ScreenPtr pause_screen(Context& context, Run& run) { return std::make_unique<pause::PauseScreen>(context, run); }

}  // namespace qs::game
