#pragma once

#include <string>
#include <variant>
#include <vector>

#include "quarterstitch/render/paint.hpp"

// A backdrop as data. Lengths are in px, from the top left of one screen; the scene carries on to either side.
namespace qs::render {

/// What lies behind every layer.
struct Sky {
  Fabric fabric;
  Colour low_colour;  ///< The fabric's colour fades to this towards the horizon.
  double quilt = 0;   ///< The width of its quilted diamonds; 0 for none.
  Colour quilt_thread;
};

/// One sine of a band's edge: `height * sin(x / stretch + phase)`.
struct Wave {
  double height = 0;
  double stretch = 100;
  double phase = 0;
};

/// Only a wrong side has `overcast`.
enum class Hem : std::uint8_t { running, blanket, none, overcast };

/// A hill or a stripe of sky: cloth from a wavy edge downwards.
struct Band {
  double y = 0;
  std::vector<Wave> waves;
  Fabric fabric;
  float shadow = 0;  ///< The opacity of the shadow along its edge.
  Hem hem = Hem::running;
  Colour thread;
};

/// One group of a drawing, cut from cloth.
struct Piece {
  Svg shape;
  Fabric fabric;
  Finish finish;
};

/// Something sewn on: a tree, a cloud, the sun.
struct Prop {
  std::vector<Piece> pieces;  ///< Back to front, at their final size.
  Vec2 at;
  bool standing = false;  ///< Whether `at.y` counts from the edge of the next band, which hides the prop's foot.
  double every = 0;       ///< How far apart its copies are.
  double hanger = 0;      ///< The length of the thread that it hangs by; 0 for none.
  Colour thread;

  std::string motif;         ///< Its name. A room likes or dislikes all the props of a motif alike.
  std::vector<Box> outline;  ///< Strips that cover it, about its origin.
  bool landscape = false;    ///< Like a band, it may lie behind a room's parts.
  double roam = 0;           ///< How far up or down a room may move it.
  std::string group;         ///< Props of one group, and with the same `every`, move as one. Empty for none.
};

/// Only a wrong side has loose `ends`.
enum class Speck : std::uint8_t { stars, grass, knots, ends };

/// Small embroidery, strewn between two heights.
struct Scatter {
  Speck speck = Speck::stars;
  double top = 0;
  double bottom = 0;
  double spacing = 0;  ///< There is one speck in each square of this side.
  Colour colour;
  Colour accent;  ///< Of the brightest stars and knots, or of flowers.
};

/// A pool of light on the layers behind it. Their weave shows through.
struct Glow {
  Vec2 at;
  double every = 0;  ///< How far apart its copies are.
  double radius = 0;
  Colour colour;
  float strength = 0;  ///< At its centre, from 0 to 1.
};

using Layer = std::variant<Band, Prop, Scatter, Glow>;

/// Layers go from back to front.
struct Scene {
  Sky sky;
  std::vector<Layer> ground;   ///< The lowest screen of a room.
  std::vector<Layer> heights;  ///< One screen more, stacked above it as often as a room needs.
  bool varies = false;         ///< Whether each room has a horizon, and a choice and placing of props, of its own.
};

}  // namespace qs::render
