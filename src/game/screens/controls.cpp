#include "quarterstitch/input/binding_names.hpp"
#include "quarterstitch/input/prompts.hpp"
#include "quarterstitch/input/remap.hpp"
#include "screens/options_page.hpp"

namespace qs::game {
namespace {

using input::Action;
using input::Control;
using input::Device;
using physics::Vec2;

/// Every button of a pad can be bound, so there it is waiting that cancels.
constexpr std::chrono::seconds patience{6};

// The rows: the device, replace or add, the actions, and the reset.
constexpr std::size_t first_action_row = 2;
constexpr std::size_t reset_row = first_action_row + input::all_actions.size();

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
    {"Retry", "Unravels you at will, so that you are never stuck."},
    {"Pause", "Opens the pause menu. Esc always does."},
    {"Confirm", "Chooses in a menu. Enter and a gamepad's bottom button always do."},
    {"Back", "Leaves a menu. Esc and a gamepad's right-hand button always do."},
    {"Fullscreen", "Switches between a window and the whole screen. Alt+Enter always does."},
    {"Rewind", "Hold it to go back in time. Such a run earns only the first star and sets no record."},
}};

const Wording& wording_of(Action action) { return wordings[static_cast<std::size_t>(action)]; }

class ControlsScreen final : public OptionsPage {
 public:
  ControlsScreen(Context& context, Return back)
      : OptionsPage(context, std::move(back)), device_(context.controls.device()) {
    const std::vector<std::string> faults = input::faults_in(context.profile.settings().bindings);
    refresh(faults.empty() ? "" : faults.front());
  }

  std::string_view name() const override { return "controls"; }
  bool takes_all_input() const override { return awaited_.has_value(); }
  bool is_still() const override { return !awaited_ && OptionsPage::is_still(); }

  Successor on_event(const SDL_Event& event, Time /*at*/) override {
    if (!awaited_) return nullptr;
    if (!context().controls.held().has(Action::confirm)) settled_ = true;
    const std::optional<Control> control = input::control_pressed(event);
    if (!control || (event.type == SDL_CONTROLLERAXISMOTION && !settled_)) return nullptr;
    if (cancels(*control, event)) {
      cancel();
    } else if (control->device() == device_) {
      bind(*control);
    }
    return nullptr;
  }

  Successor update(Time now) override {
    if (!awaited_) return OptionsPage::update(now);
    seconds_left_ = std::chrono::ceil<std::chrono::seconds>(give_up_at_ - now);
    if (now >= give_up_at_) cancel();
    return nullptr;
  }

  void draw() override {
    const std::string hints = awaited_ ? "" : ui::hint_line(menu().hints(), context().controls);
    ui::draw_menu_page(context().graphics, menu(), "Controls", hints, page_width);
    if (awaited_) draw_prompt();
  }

 private:
  const input::Bindings& bindings() const { return context().controls.bindings(); }
  std::string name_of(Control control) const { return input::name_of(control, context().controls.pad_type()); }
  physics::Box cancel_button() const { return ui::box_at(context().graphics.size() * 0.5 + cancel_place, cancel_size); }

  Successor choose(Time at) override {
    if (menu().focus() == reset_row) {
      set(&storage::Settings::bindings, input::names_of(input::with_defaults(bindings(), device_)));
      refresh("Every action has its usual controls again.");
      return nullptr;
    }
    awaited_ = input::all_actions.at(menu().focus() - first_action_row);
    settled_ = !context().controls.held().has(Action::confirm);
    seconds_left_ = patience;
    give_up_at_ = at + patience;
    return nullptr;
  }

  bool cancels(Control control, const SDL_Event& event) const {
    const input::Actions fixed = input::fixed_menu_actions(control);
    if (fixed.has(Action::pause) || (fixed.has(Action::back) && control.device() != device_)) return true;
    const std::optional<input::Pointer> pointer = ui::pointer_of(event, context().graphics);
    return pointer && (device_ == Device::pad || contains(cancel_button(), pointer->at));
  }

  void cancel() {
    awaited_.reset();
    context().sounds.play(audio::MenuSound::back);
    refresh();
  }

  void bind(Control control) {
    const Action action = std::exchange(awaited_, std::nullopt).value_or(Action::left);
    const input::Remapping result = input::remap(bindings(), action, control, adding_);
    context().sounds.play(result.bindings == bindings() ? audio::MenuSound::back : audio::MenuSound::confirm);
    set(&storage::Settings::bindings, input::names_of(result.bindings));
    refresh(account_of(result, action, control));
  }

  std::string account_of(const input::Remapping& result, Action action, Control control) const {
    using Outcome = input::Remapping::Outcome;
    const std::string name = name_of(control);
    const std::string rival = wording_of(result.rival).label;
    std::string done = wording_of(action).label + (" is now on " + name);
    switch (result.outcome) {
      case Outcome::bound: break;
      case Outcome::taken: return done + ", which was taken from " + rival + ".";
      case Outcome::swapped: return done + ". " + rival + " had only that, and moved to " + name_of(result.given) + ".";
      case Outcome::reserved: return "Nothing changed: the menus need " + name + " for something else.";
      case Outcome::needed: return "Nothing changed: " + rival + " has only " + name + ". Give it another first.";
    }
    return done + ".";
  }

  /// `news` takes the place of the focused row's note.
  void refresh(const std::string& news = {}) {
    const auto show_device = [this](int index) {
      device_ = input::all_devices.at(index);
      refresh();
    };
    std::vector<ui::Item> items{
        ui::choice("Device", {"Keyboard, mouse", "Gamepad"}, static_cast<int>(device_), show_device,
                   "Whose controls are listed below. Choose an action to change it."),
        ui::choice(
            "A new control", {"Replaces the old", "Joins the old"}, adding_ ? 1 : 0,
            [this](int index) { adding_ = index != 0; }, "An action can have several controls.")};
    for (const Action action : input::all_actions) items.push_back(row_for(action));
    items.push_back(ui::button(device_ == Device::pad ? "Reset the gamepad" : "Reset the keyboard and mouse", {},
                               "Gives every action its usual controls on this device."));
    if (!news.empty()) {
      items[menu().focus()].note = news;
      items[menu().focus()].note_is_news = true;
    }
    menu().set_items(std::move(items));
  }

  ui::Item row_for(Action action) const {
    ui::Item item = ui::button(wording_of(action).label, {}, wording_of(action).note);
    for (const Control control : input::controls_of(bindings(), action, device_)) {
      item.detail += (item.detail.empty() ? "" : "  ·  ") + name_of(control);
    }
    if (item.detail.empty()) item.detail = "None";
    return item;
  }

  void draw_prompt() const {
    render::Graphics& graphics = context().graphics;
    const Vec2 middle = graphics.size() * 0.5;
    const std::string wait =
        "Press Esc, or wait " + std::to_string(seconds_left_.count()) + " s, to leave it as it is.";
    render::draw_veil(graphics);
    render::draw_panel(graphics, ui::box_at(middle, prompt_size));
    ui::draw_title(graphics, wording_of(awaited_.value_or(Action::left)).label,
                   middle - Vec2{0, prompt_size.y / 2 - 6});
    render::draw_text(graphics, device_ == Device::pad ? "Press a button, or push a stick" : "Press a key, or click",
                      middle - Vec2{0, 50}, {.size = 30, .colour = render::accent_ink});
    render::draw_text(graphics, wait, middle + Vec2{0, 8}, {.colour = render::faint_ink});
    ui::draw_button(graphics, cancel_button(), "Cancel", false);
  }

  Device device_;
  bool adding_ = false;
  std::optional<Action> awaited_;  ///< The action that the next control is for.
  bool settled_ = false;           ///< Until confirm is let go, a trigger that moves may be the one that confirmed.
  Time give_up_at_{};
  std::chrono::seconds seconds_left_{};
};

}  // namespace

Successor controls_screen(Context& context, Return back) {
  return std::make_unique<ControlsScreen>(context, std::move(back));
}

}  // namespace qs::game
