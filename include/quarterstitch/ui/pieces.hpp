#pragma once

#include <optional>
#include <string>
#include <vector>

#include "quarterstitch/input/controls.hpp"
#include "quarterstitch/input/pointer.hpp"
#include "quarterstitch/render/widgets.hpp"

// Pieces for a screen that lays itself out. Places are in design units from the output's top left. Plates, stars, the
// focus mark and the quilt are in render/widgets.hpp.
namespace qs::ui {

using physics::Box;
using physics::Vec2;
using render::Graphics;

/// What the mouse did, if the event is the mouse's, placed in design units.
std::optional<input::Pointer> pointer_of(const SDL_Event& event, const Graphics& graphics);

/// A point of the window, in design units.
Vec2 place_of(SDL_Point point, const Graphics& graphics);

constexpr Box box_at(Vec2 centre, Vec2 size) { return {centre - size * 0.5, centre + size * 0.5}; }

/// A plate with a label in its middle.
void draw_button(Graphics& graphics, const Box& box, std::string_view label, bool focused, bool enabled = true);

/// The colour of the lettering on such a plate.
std::uint32_t ink_for(bool focused, bool enabled = true);

/// A felt banner, sized to its text: about 1.8 times `size` high.
void draw_title(Graphics& graphics, std::string_view title, Vec2 centre, double size = 36);

/// A message on a label at the top of the output. `below` stacks several: pass what the one before returned.
double draw_toast(Graphics& graphics, std::string_view message, double below = 0);

/// A few words that stay, in the bottom right corner.
void draw_warning(Graphics& graphics, std::string_view warning);

struct Hint {
  input::Action action;
  std::string effect;
};

using Hints = std::vector<Hint>;

/// "Space: choose   ·   Esc: back", for the device in use.
std::string hint_line(const Hints& hints, const input::Controls& controls);

/// A line of hints on a label at the foot of the output.
void draw_hints(Graphics& graphics, std::string_view line);

/// The same on a band right across it, which hides the hints of a screen that is under a card.
void draw_hint_band(Graphics& graphics, std::string_view line);

/// A whole page: the quilt, a panel `width` wide under a title, and a line of hints. Returns the room left on the
/// panel, which is `height` high, or less if the output is: 500 at 1280 x 720.
Box draw_page(Graphics& graphics, std::string_view title, std::string_view hints, double width, double height);

/// The panel and title of a page, with nothing behind them. Returns `page_content`.
Box draw_titled_panel(Graphics& graphics, std::string_view title, double width, double height);

/// Where `draw_page` leaves room.
Box page_content(const Graphics& graphics, double width, double height);

/// Where a page has its "Back" label for the mouse, which `draw_page` draws.
Box back_button(const Graphics& graphics);

/// For a page that lays itself out.
void draw_back_button(Graphics& graphics);

/// Whether the pointer asks to leave a page: by its "Back" label, or by the right button.
bool asks_to_go_back(const input::Pointer& pointer, const Graphics& graphics);

}  // namespace qs::ui
