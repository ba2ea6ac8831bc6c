#include "quarterstitch/game/room_screen.hpp"

namespace qs::game {
namespace {

using input::Action;

/// A direction that is already held counts at once. Any other key must be pressed anew: it may have closed a menu.
world::Keys carried_over(input::Actions held) { return input::keys_of(held).without(one_shot_keys); }

class PlayScreen final : public RoomScreen {
 public:
  PlayScreen(Context& context, Time now)
      : RoomScreen(context), timestep_(now), keys_(carried_over(context.controls.held())) {}

  std::string_view name() const override { return "play"; }
  bool is_still() const override { return false; }
  bool shows_bare_room() const override { return true; }

  Successor react(const input::Change& change, Time at) override {
    if (change.lost_focus || change.pressed.has(Action::pause)) {
      run_until(at);
      return pause_screen(context());
    }
    if (stage().session().is_cleared() && change.pressed.has(Action::retry)) return restart_room(at);
    keys_.push(change, at);
    return nullptr;
  }

  Successor update(Time now) override {
    run_until(now);
    return stage().is_over() ? cleared_screen(context()) : nullptr;
  }

  void draw() override { draw_room(timestep_.blend()); }

 private:
  void run_until(Time now) {
    timestep_.advance_to(now);
    while (const std::optional<Time> tick_end = timestep_.take_tick()) run_tick(keys_.take(*tick_end));
  }

  Timestep timestep_;
  input::KeyQueue keys_;
};

}  // namespace

Successor play_screen(Context& context, Time now) { return std::make_unique<PlayScreen>(context, now); }

}  // namespace qs::game
