#include "screens/run_choices.hpp"

#include "quarterstitch/game/screens.hpp"

namespace qs::game {

Transition restart_room(Run& run) {
  if (!run.can_restart()) return {};
  run.give_up();
  return pop();
}

Transition go_on(Context& context, Run& run, bool has_advanced) {
  return has_advanced ? pop() : replace(ending_screen(context, run));
}

Choice leaving_choice(Context& context, Run& run) {
  const auto give_up = [&run] { run.give_up(); };
  switch (run.rules().origin) {
    case RunRules::Origin::courses:
      return {ui::button("Give up", give_up, "Stars that you have won are kept."), [] { return pop(2); }};
    case RunRules::Origin::my_rooms:
      return {ui::button("My rooms", give_up), [&] { return unwind(my_rooms_screen(context, run.file())); }};
    default: return {ui::button("Map", give_up), [&] { return unwind(map_screen(context, run.room_number() - 1)); }};
  }
}

Choice quitting_choice(Context& context, Run* run) {
  return {ui::button("Quit", [&context, run] {
    if (run != nullptr) run->give_up();
    context.quitting = true;
  })};
}

}  // namespace qs::game
