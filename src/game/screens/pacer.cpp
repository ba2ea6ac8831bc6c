#include "screens/pacer.hpp"

#include <array>
#include <cmath>

#include "quarterstitch/render/labels.hpp"

namespace qs::game {

namespace {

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

Pacer::Pacer(const Context& context, const Run& run, Time now, int speed, std::function<void(world::Keys)> on_tick)
    : context_(context),
      run_(run),
      on_tick_(std::move(on_tick)),
      timestep_(now, 1.0 * speed / storage::full_speed),
      keys_(carried_over(context.controls.held(), run.session().current())) {}

void Pacer::take(const Input& input) {
  if (input.has(input::Action::rewind) || input.change.released.has(input::Action::rewind)) {
    run_until(input.at);
    rewind_held_ = input.has(input::Action::rewind);
  }
  keys_.push(input.change, input.at);
  // A press that a menu has made for the player is a tap.
  keys_.push({.released = input.change.pressed.without(context_.controls.held())}, input.at);
}

void Pacer::run_until(Time now) {
  timestep_.advance_to(now);
  while (const std::optional<Time> tick_end = timestep_.take_tick())
    on_tick_(keys_.take(*tick_end, unbroken_keys(run_.session())));
}

bool Pacer::asks_to_pause(const Input& input) const {
  if (input.change.interrupted || input.has(input::Action::pause)) return true;
  if (!input.pointer || input.pointer->kind != input::Pointer::Kind::back || run_.rules().needs_pointer) return false;
  const input::Control right_button{input::Control::Kind::mouse_button, SDL_BUTTON_RIGHT};
  return input::actions_of(context_.controls.bindings(), right_button).empty();
}

void Pacer::draw_rewind_cue(Stage& shown) const {
  using render::Tag;
  const Session& session = shown.session();
  const physics::Ticks left = session.history().length();
  const double moment = std::lerp(session.previous().clock, session.current().clock, blend());
  render::draw_rewind_border(context_.graphics, moment * physics::tick_seconds);
  const std::array tags{Tag{Tag::Kind::icon, "hud/rewind"},
                        Tag{Tag::Kind::words, left > 0 ? "Rewinding" : "No further back"},
                        Tag{Tag::Kind::figures, render::clock_text(left), render::accent_ink}};
  render::draw_ribbon(context_.graphics, tags, render::Align::centre, shown.clearance());
}

}  // namespace qs::game
