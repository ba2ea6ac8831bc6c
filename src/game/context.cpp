#include "quarterstitch/game/context.hpp"

#include "quarterstitch/input/prompts.hpp"

namespace qs::game {

render::KeyNames Context::key_names() const {
  return {.move = move_prompt(controls),
          .jump = prompt_for(input::Action::jump, controls),
          .turn = prompt_for(input::Action::turn, controls)};
}

}  // namespace qs::game
