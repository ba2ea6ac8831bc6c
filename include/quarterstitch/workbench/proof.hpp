#pragma once

#include <filesystem>

#include "quarterstitch/formats/diagnostic.hpp"
#include "quarterstitch/game/session.hpp"

namespace qs::workbench {

/// Whether the keys of a cleared session, replayed from the room's beginning, clear it on the same tick.
bool replays_from_start(const game::Session& cleared);

/// Writes `NAME.route` beside the room's file, keeping a different one that is there as `NAME.route.bak`.
[[nodiscard]] std::optional<formats::Diagnostic> save_proof(const std::filesystem::path& room_file,
                                                            const world::Route& route);

}  // namespace qs::workbench
