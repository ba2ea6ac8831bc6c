#include "quarterstitch/game/context.hpp"

#include <fmt/core.h>

#include "quarterstitch/input/prompts.hpp"

namespace qs::game {

void Context::announce(const std::vector<std::size_t>& badges) const {
  for (const std::size_t badge : badges) toast(fmt::format("A new badge: {}", profile.badges().at(badge).title));
}

render::KeyNames Context::key_names() const {
  return {.move = move_prompt(controls),
          .jump = prompt_for(input::Action::jump, controls),
          .turn = prompt_for(input::Action::turn, controls)};
}

}  // namespace qs::game
