#pragma once

#include "quarterstitch/ui/item.hpp"
#include "quarterstitch/ui/pieces.hpp"

// How one row of a menu looks, and where its parts are.
namespace qs::ui {

/// The part of a row that holds a slider's tape, or a choice between its two arrows.
Box control_of(const Box& row);

/// Buttons among other kinds of item are `listed`: their labels line up with the rest, on the left.
void draw_row(Graphics& graphics, const Item& item, const Box& row, bool focused, bool listed);

}  // namespace qs::ui
