#pragma once

#include <functional>
#include <optional>
#include <string>

#include "sprites/sprite_cache.hpp"

namespace qs::render {

/// A box as its sprite is painted: centred on the origin, with both edges on whole pixels.
struct PieceShape {
  PieceShape(const SpriteCache& sprites, Vec2 size);

  /// Names the sprite, which is shared by all of one kind and size.
  std::string key(const std::string& kind) const;

  SDL_Point half;  ///< In pixels of the output.
  Box box;
};

/// `shape` is the piece's box, centred on the origin. As for `SpriteCache::Cloth`, it must own all that it uses.
using PaintPiece = std::function<void(Canvas&, const Loom&, const Box& shape)>;

/// Draws a picture that fills a box, with room round it for a shadow. It is painted only once for each `kind` and size.
/// Until it has been, the box is filled with `stand_in`, if there is one.
void draw_piece(Graphics& graphics, const std::string& kind, const Box& box, PaintPiece paint,
                std::optional<Colour> stand_in = {});

/// In one flat colour.
void fill_box(Graphics& graphics, const Box& box, Colour colour);

}  // namespace qs::render
