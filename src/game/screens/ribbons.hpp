#pragma once

#include <string>
#include <vector>

#include "quarterstitch/game/context.hpp"
#include "quarterstitch/render/labels.hpp"
#include "quarterstitch/review/advice.hpp"

// What is written over a room in play.

namespace qs::game {

/// Running, jumping and turning, and any other key that the route uses.
world::Keys keys_to_show(const world::Route& route);

/// A title and those keys, each lit while the session's script holds it.
std::vector<render::Tag> key_tags(const Context& context, std::string title, world::Keys shown, const Session& session);

/// That there seems to be no way on, and the key that would help.
std::vector<render::Tag> dead_end_tags(const Context& context, review::Remedy remedy);

}  // namespace qs::game
