#pragma once

#include "quarterstitch/game/coach.hpp"
#include "quarterstitch/game/context.hpp"
#include "quarterstitch/game/run.hpp"
#include "quarterstitch/render/labels.hpp"

namespace qs::game {

// Where the coach works, and what it says.

/// The first chapter's rooms, until they are cleared or if it was called back.
Coach::Room coaching_in(const Context& context, const Run& run);

/// In the keys of the device in use.
render::Prompt prompt_of(const Context& context, Lesson lesson, const world::State& state);

}  // namespace qs::game
