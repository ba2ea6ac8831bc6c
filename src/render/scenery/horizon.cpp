#include "scenery/horizon.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace qs::render {
namespace {

// In px.
constexpr double most_rise = 95;
constexpr double most_drop = 45;
constexpr double skyline = 380;  // Below this the land moves as one. Above it, the sky stretches to fit.
constexpr double band_play = 12;

// Neither changes a grey's brightness, so cloth stands out as well in any light.
constexpr Colour warm_cast{0.042F, -0.011F, -0.055F};
constexpr Colour rosy_cast{0.028F, -0.022F, 0.05F};
constexpr float cast_on_land = 0.5F;  // Of that on the sky.

constexpr double wave_turn = 2 * std::numbers::pi;

double share_of_drop(double y) { return std::clamp(y / skyline, 0.0, 1.0); }

Colour lit_by(Colour colour, Colour cast) {
  return colour + cast * std::sqrt((colour.red + colour.green + colour.blue) / 3);
}

Fabric lit_by(Fabric fabric, Colour cast) {
  fabric.colour = lit_by(fabric.colour, cast);
  fabric.print_colour = lit_by(fabric.print_colour, cast);
  return fabric;
}

/// The height of the waves on the flattest band, so that a sea stays nearly level and a floor quite.
double gentlest_roll(const Scene& scene) {
  double gentlest = 20;
  for (const Layer& layer : scene.ground) {
    if (const auto* band = std::get_if<Band>(&layer))
      gentlest = std::min(gentlest, band->waves.empty() ? 0 : band->waves.front().height);
  }
  return gentlest;
}

}  // namespace

Horizon::Horizon(const Scene& scene, std::optional<std::uint32_t> seed) : seed_(seed) {
  if (!seed) return;
  Dice dice(*seed);
  drop_ = dice.between(-most_rise, most_drop);
  swell_ = {gentlest_roll(scene) * dice.between(1.5, 3.2), dice.between(190, 360), dice.between(0, wave_turn)};
  cast_ = warm_cast * static_cast<float>(dice.between(-1, 1));
  cast_ = cast_ + rosy_cast * static_cast<float>(dice.between(-0.5, 1));
}

Band Horizon::shaped(Band band, int storey, std::size_t layer) const {
  if (!seed_) return band;
  Dice dice(hash(hash(*seed_, storey), static_cast<std::uint32_t>(layer)));
  for (Wave& wave : band.waves) {
    wave = {wave.height * dice.between(0.7, 1.35), wave.stretch * dice.between(0.8, 1.3), dice.between(0, wave_turn)};
  }
  band.fabric = lit_by(band.fabric, storey == 0 && band.y >= skyline ? cast_ * cast_on_land : cast_);
  const double play = band.waves.empty() ? 0 : std::min(band_play, band.waves.front().height) * dice.between(-1, 1);
  if (storey == 0) {
    const double share = share_of_drop(band.y);
    if (swell_.height > 0) band.waves.push_back({swell_.height * share, swell_.stretch, swell_.phase});
    band.y += drop_ * share;
  }
  band.y += play;
  return band;
}

Scatter Horizon::shaped(Scatter scatter, int storey) const {
  if (storey != 0) return scatter;
  scatter.top += (drop_ + swell_.height) * share_of_drop(scatter.top);
  scatter.bottom += (drop_ - swell_.height) * share_of_drop(scatter.bottom);
  return scatter;
}

Sky Horizon::shaped(Sky sky) const {
  sky.fabric = lit_by(sky.fabric, cast_);
  sky.low_colour = lit_by(sky.low_colour, cast_);
  return sky;
}

double Horizon::drop_at(Vec2 point, int storey) const {
  if (storey != 0) return 0;
  return (drop_ + swell_.height * std::sin(point.x / swell_.stretch + swell_.phase)) * share_of_drop(point.y);
}

}  // namespace qs::render
