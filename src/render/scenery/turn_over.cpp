#include "scenery/turn_over.hpp"

#include <numbers>

#include "scenery/layout.hpp"

namespace qs::render {
namespace {

constexpr Colour calico = rgb(0xebe3d2);
constexpr Colour dark_lining = rgb(0x38363e);

// Shares of the dye that soak through to the back.
constexpr float backdrop_soak = 0.42F;
constexpr float motif_soak = 0.5F;
constexpr float patch_soak = 0.6F;
constexpr float felt_soak = 0.72F;
constexpr float print_soak = 0.45F;

constexpr double loose_end_spacing = 156;  // px

float brightness_of(Colour colour) { return 0.3F * colour.red + 0.59F * colour.green + 0.11F * colour.blue; }

/// Duller but as bright, so that it stands out as well.
Colour dulled(Colour colour, float soak) { return mix(Colour{1, 1, 1} * brightness_of(colour), colour, soak); }

Fabric back_of(Fabric fabric, Colour undyed, float soak) {
  fabric.print_colour = mix(undyed, mix(fabric.colour, fabric.print_colour, print_soak), soak);
  fabric.colour = mix(undyed, fabric.colour, soak);
  if (fabric.weave != Weave::twill) fabric.weave = Weave::linen;
  return fabric;
}

/// Turns over each kind of layer.
struct Lining {
  Colour undyed;
  Colour felt;

  /// Thread is dyed right through, so it is what keeps its colour.
  Colour thread_for(Colour face) const { return mix(face, felt, 0.22F); }

  void operator()(Band& band) const {
    for (Wave& wave : band.waves) wave.phase = std::numbers::pi - scene_size.x / wave.stretch - wave.phase;
    band.thread = thread_for(band.fabric.colour);
    band.fabric = back_of(band.fabric, undyed, backdrop_soak);
    band.hem = Hem::overcast;
  }

  void operator()(Prop& prop) const {
    prop.at.x = scene_size.x - prop.at.x;
    for (Box& strip : prop.outline) strip = {{-strip.max.x, strip.min.y}, {-strip.min.x, strip.max.y}};
    for (Piece& piece : prop.pieces) {
      piece.shape = piece.shape.stretched(-1, 1);
      Finish& finish = piece.finish;
      finish.shadow /= 2;
      finish.relief = 0;
      finish.inset = 2;
      finish.thread = {thread_for(piece.fabric.colour), 1.4, 0.08F, finish.shade};
      finish.stitch_length = 6;
      piece.fabric = back_of(piece.fabric, undyed, motif_soak);
    }
  }

  void operator()(Scatter& scatter) const { scatter.speck = Speck::knots; }

  void operator()(Glow& glow) const {
    glow.at.x = scene_size.x - glow.at.x;
    glow.strength *= backdrop_soak;
  }
};

}  // namespace

void turn_over(Theme& theme) {
  Scene& scene = theme.scene;
  // A dark scene has pale felt, which would be lost against calico.
  const bool is_dark = brightness_of(scene.sky.fabric.colour) < brightness_of(theme.felt);
  const Lining lining{is_dark ? dark_lining : calico, theme.felt};

  const Colour sky = scene.sky.fabric.colour;
  const Scatter ends{Speck::ends,
                     0,
                     scene_size.y,
                     loose_end_spacing,
                     lining.thread_for(sky),
                     mix(lining.undyed, theme.thread, is_dark ? 0.3F : 1)};
  for (std::vector<Layer>* layers : {&scene.ground, &scene.heights}) {
    for (Layer& layer : *layers) std::visit(lining, layer);
    layers->emplace_back(ends);
  }
  scene.sky.fabric = back_of(scene.sky.fabric, lining.undyed, backdrop_soak);
  scene.sky.low_colour = mix(lining.undyed, scene.sky.low_colour, backdrop_soak);

  theme.turnings = theme.patchwork;
  for (Fabric& patch : theme.patchwork) patch = back_of(patch, calico, patch_soak);
  theme.felt = dulled(theme.felt, felt_soak);
  theme.lace = mix(calico, theme.lace, patch_soak);
}

}  // namespace qs::render
