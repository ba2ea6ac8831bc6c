#pragma once

#include <optional>
#include <span>
#include <vector>

#include "quarterstitch/render/clearance.hpp"
#include "quarterstitch/render/panel.hpp"

// The HUD's labels, and what else is shown over a room in play. Places are in design units.
namespace qs::render {

inline constexpr double label_height = 34;
inline constexpr double label_ends = 60;  ///< Both ends together, each with its flower.
inline constexpr double label_text_size = 20;

void draw_label(Graphics& graphics, const physics::Box& box, double opacity = 1);

struct FigureStyle {
  double opacity = 1;
  double size = 1;  ///< As a share of the usual.
  std::uint32_t colour = text_ink;
};

/// One cached glyph at a time, at a fixed pitch, so that a running number makes no textures and does not jiggle.
void draw_figures(Graphics& graphics, std::string_view figures, Vec2 left, const FigureStyle& style = {});
double figures_width(std::string_view figures);

/// One piece of a ribbon.
struct Tag {
  enum class Kind : std::uint8_t { words, figures, icon, key, held_key, progress };

  Kind kind = Kind::words;
  std::string text;  ///< For an icon, the name of its art.
  std::uint32_t colour = text_ink;
  double share = 0;  ///< Of the progress.
};

// A ribbon is a label with its tags in a row. It keeps clear of the room's parts, and fades while something passes
// behind it.

/// At the foot of the output: in the middle, or at one side.
void draw_ribbon(Graphics& graphics, std::span<const Tag> tags, Align side, Clearance& clearance);

void draw_ribbon_near(Graphics& graphics, std::span<const Tag> tags, Vec2 centre, Clearance& clearance);

/// Under the dial.
void draw_notice(Graphics& graphics, std::span<const Tag> tags, Clearance& clearance);

/// What the coach asks for.
struct Prompt {
  std::vector<std::string> keys;
  std::string move;
  std::string reason;
  std::string way_out;
  std::optional<Vec2> pull{};  ///< For a turn: the gravity that it will bring.
};

/// A card beside the runner, who is ringed. Its keys bob with `seconds`.
void draw_prompt(Graphics& graphics, const Prompt& prompt, Vec2 runner, double seconds, Clearance& clearance);

/// A running stitch round the output's edge, which travels against the clock as `seconds` falls.
void draw_rewind_border(Graphics& graphics, double seconds);

}  // namespace qs::render
