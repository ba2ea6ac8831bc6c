#include <fmt/core.h>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/game/screen_menu.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/input/binding_names.hpp"
#include "quarterstitch/input/prompts.hpp"
#include "quarterstitch/input/remap.hpp"

namespace qs::game {

namespace {
namespace controls {

using input::Action;
using input::Control;
using input::Device;
using physics::Vec2;

/// Every button of a pad can be bound, so there it is waiting that cancels.
constexpr std::chrono::seconds patience{6};

// In design units; places are from the middle of the output.
constexpr double page_width = 900;
constexpr Vec2 prompt_size{700, 320};
constexpr Vec2 cancel_place{0, 84};
constexpr Vec2 cancel_size{220, 46};

struct Wording {
  const char* label;
  const char* note;
};

/// In the order of `Action`.
constexpr std::array<Wording, input::all_actions.size()> wordings{{
    {"Left", "Run left. Menus always answer the arrows and the d-pad too."},
    {"Right", "Run right. Menus always answer the arrows and the d-pad too."},
    {"Up", "Run up a wall. Menus always answer the arrows and the d-pad too."},
    {"Down", "Run down a wall. Menus always answer the arrows and the d-pad too."},
    {"Jump", "Hold it to jump higher."},
    {"Turn", "Turns gravity a quarter turn."},
    {"Retry", "Unravels you at will, so that you are never stuck. Hold it to restart the room."},
    {"Pause", "Opens the pause menu. Esc always does."},
    {"Confirm", "Chooses in a menu. Enter and a gamepad's bottom button always do."},
    {"Back", "Leaves a menu. Esc and a gamepad's right-hand button always do."},
    {"Fullscreen", "Switches between a window and the whole screen. Alt+Enter always does."},
    {"Rewind", "Hold it to go back in time. Such a run earns only the first star and sets no record."},
    {"Hint", "Shows the next step. Such a run earns only the first star and sets no record."},
    {"Look", "Hold it to stop time and see the whole room."},
}};

const Wording& wording_of(Action action) { return wordings[static_cast<std::size_t>(action)]; }

class ControlsScreen final : public Screen {
 public:
  explicit ControlsScreen(Context& context)
      : context_(context), menu_(ScreenMenu::on_page(context)), device_(context.controls.device()) {
    const std::vector<std::string> faults = input::faults_in(context.profile.settings().bindings);
    refresh(faults.empty() ? "" : faults.front());
  }

  std::string_view name() const override { return "controls"; }
  ScreenMenu* menu() override { return &menu_; }
  bool takes_all_input() const override { return awaited_.has_value(); }
  bool is_still() override { return !awaited_ && Screen::is_still(); }

  Transition handle(const Input& input) override {
    if (!awaited_) {
      give_up_at_ = input.at + patience;  // Should this be the input that chooses an action.
      return menu_.handle(input);
    }
    if (!context_.controls.held().has(Action::confirm)) settled_ = true;
    const std::optional<Control> control = input::control_pressed(input.event);
    if (!control || (input.event.type == SDL_CONTROLLERAXISMOTION && !settled_)) return {};
    if (cancels(*control, input.pointer)) {
      cancel();
    } else if (control->device() == device_) {
      bind(*control);
    }
    return {};
  }

  Transition update(Time now) override {
    if (!awaited_) return menu_.update(now);
    seconds_left_ = std::chrono::ceil<std::chrono::seconds>(give_up_at_ - now);
    if (now >= give_up_at_) cancel();
    return {};
  }

  void draw() override {
    ui::draw_menu_page(context_.graphics, menu_.widget(), "Controls", awaited_ ? "" : menu_.hints(), page_width);
    if (awaited_) draw_prompt();
  }

 private:
  const input::Bindings& bindings() const { return context_.controls.bindings(); }
  std::string name_of(Control control) const { return input::name_of(control, context_.controls.pad_type()); }
  physics::Box cancel_button() const { return ui::box_at(context_.graphics.size() * 0.5 + cancel_place, cancel_size); }

  void reset() {
    context_.set(&storage::Settings::bindings, input::names_of(input::with_defaults(bindings(), device_)));
    refresh("Every action has its usual controls again.");
  }

  void await(Action action) {
    awaited_ = action;
    settled_ = !context_.controls.held().has(Action::confirm);
    seconds_left_ = patience;
  }

  bool cancels(Control control, const std::optional<input::Pointer>& pointer) const {
    const input::Actions fixed = input::fixed_menu_actions(control);
    if (fixed.has(Action::pause) || (fixed.has(Action::back) && control.device() != device_)) return true;

    return pointer && (device_ == Device::pad || contains(cancel_button(), pointer->at));
  }

  void cancel() {
    awaited_.reset();
    context_.sounds.play(audio::MenuSound::back);
    refresh();
  }

  void bind(Control control) {
    const Action action = std::exchange(awaited_, std::nullopt).value_or(Action::left);
    const input::Remapping result = input::remap(bindings(), action, control, adding_);
    context_.sounds.play(result.bindings == bindings() ? audio::MenuSound::back : audio::MenuSound::confirm);
    context_.set(&storage::Settings::bindings, input::names_of(result.bindings));
    refresh(account_of(result, action, control));
  }

  std::string account_of(const input::Remapping& result, Action action, Control control) const {
    using Outcome = input::Remapping::Outcome;
    const std::string name = name_of(control);
    const std::string rival = wording_of(result.rival).label;
    const char* const label = wording_of(action).label;
    switch (result.outcome) {
      case Outcome::bound: break;
      case Outcome::taken: return fmt::format("{} is now on {}, which was taken from {}.", label, name, rival);
      case Outcome::swapped:
        return fmt::format("{} is now on {}. {} had only that, and moved to {}.", label, name, rival,
                           name_of(result.given));
      case Outcome::reserved: return fmt::format("Nothing changed: the menus need {} for something else.", name);
      case Outcome::needed: return fmt::format("Nothing changed: {} has only {}. Give it another first.", rival, name);
    }
    return fmt::format("{} is now on {}.", label, name);
  }

  /// `news` takes the place of the focused row's note.
  void refresh(const std::string& news = {}) {
    const auto show_device = [this](int index) {
      device_ = input::all_devices.at(index);
      refresh();
    };
    const auto set_adding = [this](int index) { adding_ = index != 0; };
    const auto reset_all = [this] { reset(); };
    std::vector<Choice> choices{
        {ui::choice("Device", {"Keyboard, mouse", "Gamepad"}, static_cast<int>(device_), show_device,
                    "Whose controls are listed below. Choose an action to change it.")},
        {ui::choice("A new control", {"Replaces the old", "Joins the old"}, adding_ ? 1 : 0, set_adding,
                    "An action can have several controls.")}};
    for (const Action action : input::all_actions) choices.push_back({row_for(action)});
    choices.push_back({ui::button(device_ == Device::pad ? "Reset the gamepad" : "Reset the keyboard and mouse",
                                  reset_all, "Gives every action its usual controls on this device.")});
    if (!news.empty()) {
      ui::Item& focused = choices[menu_.widget().focus()].item;
      focused.note = news;
      focused.note_is_news = true;
    }
    menu_.offer(choices);
  }

  ui::Item row_for(Action action) {
    const auto choose = [this, action] { await(action); };
    ui::Item item = ui::button(wording_of(action).label, choose, wording_of(action).note);
    std::vector<std::string> names;
    for (const Control control : input::controls_of(bindings(), action, device_)) names.push_back(name_of(control));
    item.detail = names.empty() ? "None" : joined(names, "  ·  ");
    return item;
  }

  void draw_prompt() const {
    render::Graphics& graphics = context_.graphics;
    const Vec2 middle = graphics.size() * 0.5;
    const std::string wait = fmt::format("Press Esc, or wait {} s, to leave it as it is.", seconds_left_.count());
    render::draw_veil(graphics);
    render::draw_panel(graphics, ui::box_at(middle, prompt_size));
    ui::draw_title(graphics, wording_of(awaited_.value_or(Action::left)).label,
                   middle - Vec2{0, prompt_size.y / 2 - 6});
    render::draw_text(graphics, device_ == Device::pad ? "Press a button, or push a stick" : "Press a key, or click",
                      middle - Vec2{0, 50}, {.size = 30, .colour = render::accent_ink});
    render::draw_text(graphics, wait, middle + Vec2{0, 8}, {.colour = render::faint_ink});
    ui::draw_button(graphics, cancel_button(), "Cancel", false);
  }

  Context& context_;
  ScreenMenu menu_;
  Device device_;
  bool adding_ = false;
  std::optional<Action> awaited_;  ///< The action that the next control is for.
  bool settled_ = false;           ///< Until confirm is let go, a trigger that moves may be the one that confirmed.
  Time give_up_at_{};
  std::chrono::seconds seconds_left_{};
};

}  // namespace controls
}  // namespace

ScreenPtr controls_screen(Context& context) { return std::make_unique<controls::ControlsScreen>(context); }

}  // namespace qs::game
