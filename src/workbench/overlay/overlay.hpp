#pragma once

#include "quarterstitch/game/stage.hpp"
#include "quarterstitch/workbench/status.hpp"

// What the workbench draws over the game.
namespace qs::workbench {

/// The grid, the hit boxes, the cell pointed at, and the runner's figures.
void draw_inspector(render::Graphics& graphics, const game::Stage& stage, std::optional<physics::Cell> pointed_at);

void draw_missed(render::Graphics& graphics, const game::Stage& stage, physics::Cell cell);

/// Along the bottom: the badge and the notice on the left, and on the right the hints and the mode, if not empty. Over
/// a menu they stand higher, clear of its own hints.
void draw_labels(render::Graphics& graphics, const Status& status, const std::string& mode, const std::string& hints,
                 bool is_over_menu);

void draw_errors(render::Graphics& graphics, const Diagnostics& errors);

}  // namespace qs::workbench
