#include <fmt/core.h>

#include <utility>

#include "quarterstitch/game/generated.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/game/ways_in.hpp"
#include "quarterstitch/input/prompts.hpp"
#include "screens/run_choices.hpp"

namespace qs::game {

namespace {
namespace pause {

using input::Action;

constexpr double wide = 860;  // In design units, for two columns.
constexpr double narrow = 560;

class PauseScreen final : public Screen {
 public:
  PauseScreen(Context& context, Run& run)
      : context_(context), run_(run), menu_(ScreenMenu::on_card(context, [] { return pop(); })) {
    menu_.widget().set_columns(run.rules().allows_help ? 2 : 1);
    menu_.offer(run.rules().allows_help ? with_help() : without_help());
  }

  std::string_view name() const override { return "pause"; }
  ScreenMenu* menu() override { return &menu_; }

  Transition handle(const Input& input) override {
    if (input.has(Action::pause)) return pop();
    if (input.has(Action::look)) return look();
    if (input.has(Action::retry)) return run_.session().is_cleared() ? restart_room(run_) : retry();
    return menu_.handle(input);
  }

  void draw() override {
    run_.draw_veiled();
    ui::draw_menu_card(context_.graphics, menu_.widget(), "Paused", whereabouts(), menu_.hints("resume"),
                       run_.rules().allows_help ? wide : narrow);
  }

 private:
  /// The key does just what it does in play, so holding it restarts.
  static Transition retry() { return {.pops = 1, .carried = {.pressed = {Action::retry}}}; }

  Transition look() const { return push(look_screen(context_, run_, Looking::to_plan)); }

  /// Empty unless there is one, with a name short enough to go beside a label.
  std::string key(Action action) const {
    constexpr std::size_t longest_name = 9;
    const std::string name = has_control(action, context_.controls) ? prompt_for(action, context_.controls) : "";
    return name.size() <= longest_name ? name : "";
  }

  static Choice choice(std::string label, std::string note, Deed deed, std::string keys = {}, bool enabled = true) {
    Choice made{ui::button(std::move(label), {}, std::move(note)), std::move(deed)};
    made.item.detail = std::move(keys);
    made.item.enabled = enabled;
    return made;
  }

  static Choice resuming() {
    return choice("Resume", "The clock waits while you pause.", [] { return pop(); });
  }

  Choice restarting(std::string note) const {
    return choice(
        "Restart room", std::move(note), [this] { return restart_room(run_); },
        key(Action::retry).empty() ? "" : fmt::format("Hold {}", key(Action::retry)), run_.can_restart());
  }

  Choice looking() const {
    return choice(
        "Look around", "Moves this menu aside, to plan your way.", [this] { return look(); }, key(Action::look));
  }

  std::vector<Choice> with_help() {
    const Session& session = run_.session();
    std::vector<Choice> choices{
        resuming(),
        restarting("Begin the room afresh, so that every star can be won again."),
        choice("Retry",
               session.current().bank.flower ? "Unravel, and come back at the flower with all that it keeps."
                                             : "Unravel, and come back at the start with a new clock.",
               retry, key(Action::retry), !session.is_cleared() && !session.is_waiting()),
        looking(),
        choice(
            "Hint", "A ghost does the next step. Until you restart, only the first star can then be won.",
            [this] { return replace(hint_screen(context_, run_)); }, key(Action::hint), run_.can_hint()),
        choice("Show me", "Watch the whole room done, with its keys.", [this] { return show_me(); })};
    if (run_.rules().keeps_records)
      choices.push_back(choice("Ghost", "Race your best run, or the expert's.",
                               [this] { return push(ghost_screen(context_, run_)); }));
    if (run_.made() != nullptr) choices.push_back(keeping_choice(context_, run_));
    if (run_.room_count() > 1)
      choices.push_back(choice("Skip room", "Go on to the next. You can come back to this one.",
                               [this] { return go_on(context_, run_, run_.skip()); }));
    choices.push_back(choice("How to play", "The moves, and each part that you have met.",
                             [this] { return push(how_to_play_screen(context_, &run_)); }));
    choices.push_back(choice("Settings", "Controls, sound, comfort and assists.",
                             [this] { return push(settings_screen(context_)); }));
    if (run_.rules().origin != RunRules::Origin::none) {
      choices.push_back(leaving_choice(context_, run_));
      choices.back().item.note = "Leave this room, and choose another.";
    }
    choices.push_back(quitting_choice(context_, &run_));
    choices.back().item.note = "Close the game.";
    return choices;
  }

  std::vector<Choice> without_help() const {
    // To restart in mid-fall would save a life.
    if (run_.endless()) return {resuming(), looking(), keeping_choice(context_, run_), leaving_choice(context_, run_)};
    const auto start_over = [this] {
      run_.give_up();
      return start_speedrun(context_, run_.attempt().value().course, 2);
    };
    return {resuming(),
            restarting("The run's clock keeps its time."),
            looking(),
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
