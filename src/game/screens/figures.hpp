#pragma once

#include <span>
#include <vector>

#include "quarterstitch/game/profile.hpp"
#include "quarterstitch/render/panel.hpp"

namespace qs::game {

/// All that the player has done.
std::vector<render::LabelledFigure> figures_of(const Profile& profile);

/// Side by side, each over its label. `left` is level with the figures' middles.
void draw_figure_row(render::Graphics& graphics, std::span<const render::LabelledFigure> figures, physics::Vec2 left,
                     double width);

}  // namespace qs::game
