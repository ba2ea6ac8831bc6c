#include "live_screen.hpp"

#include <array>
#include <cmath>

#include "quarterstitch/game/ghosts.hpp"
#include "quarterstitch/render/labels.hpp"

namespace qs::game {
namespace {

using input::Action;
using render::Tag;

/// A direction that is already held counts at once, and a jump that was held when play stopped goes on. Any other key
/// must be pressed anew: it may have closed a menu.
world::Keys carried_over(input::Actions held, const world::State& state) {
  return input::keys_of(held).without(state.held.has(world::Key::jump) ? one_shot_keys.without({world::Key::jump})
                                                                       : one_shot_keys);
}

/// Letting go of these for even a tick would slow a run, or cut a jump short.
world::Keys unbroken_keys(const Session& session) {
  using world::Key;
  world::Keys keys{Key::left, Key::right, Key::up, Key::down};
  keys.set(Key::jump, session.is_in_mid_jump());
  return keys;
}

}  // namespace

LiveScreen::LiveScreen(Context& context, Time now, int speed)
    : RoomScreen(context),
      timestep_(now, 1.0 * speed / storage::full_speed),
      keys_(carried_over(context.controls.held(), stage().session().current())) {}

void LiveScreen::take(const input::Change& change, Time at) {
  if (change.pressed.has(Action::rewind) || change.released.has(Action::rewind)) {
    run_until(at);
    rewind_held_ = change.pressed.has(Action::rewind);
  }
  keys_.push(change, at);
}

void LiveScreen::run_until(Time now) {
  timestep_.advance_to(now);
  while (const std::optional<Time> tick_end = timestep_.take_tick()) {
    on_tick(keys_.take(*tick_end, unbroken_keys(stage().session())));
  }
}

Successor LiveScreen::point(const input::Pointer& pointer, Time at) {
  const input::Control right_button{input::Control::Kind::mouse_button, SDL_BUTTON_RIGHT};
  const bool is_free =
      playthrough().mode() != Mode::workbench && input::actions_of(context().controls.bindings(), right_button).empty();
  if (pointer.kind != input::Pointer::Kind::back || !is_free) return nullptr;
  return react({.pressed = {Action::pause}, .released = {}}, at);
}

void LiveScreen::draw_rewind_cue(const Stage& shown) const {
  const Session& session = shown.session();
  const physics::Ticks left = session.history().length();
  const double moment = std::lerp(session.previous().clock, session.current().clock, blend());
  render::draw_rewind_border(context().graphics, moment * physics::tick_seconds);

  const std::array tags{Tag{Tag::Kind::icon, "hud/rewind"},
                        Tag{Tag::Kind::words, left > 0 ? "Rewinding" : "No further back"},
                        Tag{Tag::Kind::figures, render::clock_text(left), render::accent_ink}};
  render::draw_ribbon(context().graphics, tags, render::Align::centre, runner_on_screen(shown));
}

void LiveScreen::call_ghost() const {
  const bool wanted = context().profile.settings().race_ghost && stage().session().is_players();
  stage().race(wanted ? ghost_of(context()) : std::nullopt);
}

physics::Vec2 runner_on_screen(const Stage& stage) {
  return stage.session().current().runner.position - stage.origin();
}

}  // namespace qs::game
