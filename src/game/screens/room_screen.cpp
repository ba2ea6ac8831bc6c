#include "quarterstitch/game/room_screen.hpp"

#include "quarterstitch/input/prompts.hpp"
#include "quarterstitch/render/panel.hpp"

namespace qs::game {

void RoomScreen::run_tick(world::Keys keys) const {
  const world::State& state = stage().session().current();
  world::State so_far;  // Only the counts, so that nothing is allocated.
  so_far.clock = state.clock;
  so_far.turns = state.turns;
  so_far.unravels = state.unravels;

  const world::Events events = stage().tick(keys);
  const bool restarted = state.clock < so_far.clock;
  if (restarted && playthrough().keeps_records()) context_.profile.record_attempt(so_far);
  context_.sounds.play(events, stage().session().current());
  if (!events.has(world::Event::clear)) return;
  context_.on_clear(stage().session());
  if (!playthrough().is_last_room()) playthrough().prepare_next();
}

render::KeyNames RoomScreen::key_names() const {
  const input::Controls& controls = context_.controls;
  return {.move = move_prompt(controls),
          .jump = prompt_for(input::Action::jump, controls),
          .turn = prompt_for(input::Action::turn, controls)};
}

void RoomScreen::draw_room(double blend) const { stage().draw(key_names(), blend); }

void RoomScreen::draw_veiled_room() const {
  draw_room(1);
  render::draw_veil(context_.graphics);
}

Successor RoomScreen::restart_room(Time now) const {
  give_up(context_);
  return play_screen(context_, now);
}

Successor RoomScreen::quit() const {
  give_up(context_);
  context_.quitting = true;
  return nullptr;
}

}  // namespace qs::game
