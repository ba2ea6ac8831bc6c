#pragma once

#include "quarterstitch/game/session.hpp"

// Putting the runner where it did not run to.
namespace qs::workbench {

/// A session of an edited room, from its beginning, but with the runner as it was in `old` if that is still safe.
/// A session that follows a route starts that route again.
game::Session carried_over(const game::Session& old, std::shared_ptr<const world::Room> edited);

/// The session in the player's hands with the runner at rest in the cell, or nothing if it would not be safe there.
std::optional<game::Session> with_runner_in(const game::Session& session, world::Cell cell);

}  // namespace qs::workbench
