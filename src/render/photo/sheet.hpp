#pragma once

#include "quarterstitch/render/graphics.hpp"
#include "quarterstitch/render/paint.hpp"
#include "quarterstitch/render/panel.hpp"

// What charts are sewn on, and with.

namespace qs::render {

inline constexpr double sheet_margin = 18;  ///< design units

inline constexpr TextStyle title_style{.size = 30, .colour = accent_ink};
inline constexpr TextStyle axis_style{.size = 19};
inline constexpr TextStyle tick_style{.size = 16};
inline constexpr Thread axis_thread{.colour = rgb(text_ink), .width = 2.4};
inline constexpr Thread grid_thread{.colour = rgb(0xc9b79c), .width = 1.3, .shadow = 0};

/// As large as the output.
Canvas linen_sheet(Graphics& graphics);

}  // namespace qs::render
