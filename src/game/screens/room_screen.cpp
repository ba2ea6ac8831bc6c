#include "quarterstitch/game/room_screen.hpp"

#include "quarterstitch/input/prompts.hpp"
#include "quarterstitch/render/panel.hpp"

namespace qs::game {

void RoomScreen::run_tick(world::Keys keys) const {
  const world::Events events = stage().tick(keys);
  context_.sounds.play(events, stage().session().current());
  if (!events.has(world::Event::clear)) return;
  context_.on_clear(stage().session());
  if (!playthrough().is_last_room()) playthrough().prepare_next();
}

void RoomScreen::draw_room(double blend) const {
  const input::Controls& controls = context_.controls;
  const render::KeyNames names{.move = move_prompt(controls),
                               .jump = prompt_for(input::Action::jump, controls),
                               .turn = prompt_for(input::Action::turn, controls)};
  stage().draw(names, blend);
}

void RoomScreen::draw_veiled_room() const {
  draw_room(1);
  render::draw_veil(context_.graphics);
}

std::string RoomScreen::hints(std::initializer_list<Hint> list) const {
  std::string line;
  for (const Hint& hint : list) {
    if (!line.empty()) line += "   ·   ";
    line += prompt_for(hint.action, context_.controls) + ": " + std::string(hint.effect);
  }
  return line;
}

Successor RoomScreen::restart_room(Time now) const {
  stage().restart();
  return play_screen(context_, now);
}

Successor RoomScreen::next_room(Time now) const {
  playthrough().advance();
  return play_screen(context_, now);
}

Successor RoomScreen::quit() const {
  context_.quitting = true;
  return nullptr;
}

}  // namespace qs::game
