#include "quarterstitch/paint/fabric.hpp"

#include <bit>
#include <numbers>

#include "quarterstitch/paint/noise.hpp"
#include "quarterstitch/paint/stitch.hpp"

namespace qs::paint {
namespace {

constexpr double tile_px = 180;  // The least that a weave's tile spans.
constexpr double linen_pitch = 3.2;
constexpr double twill_period = 5;
constexpr double px_squared_per_fibre = 12.6;

constexpr float fraction(double value) { return static_cast<float>(value - floor_to_int(value)); }

/// Nearly `sin(pi * share)`, from 0 to 1.
constexpr float hump(float share) { return 4 * share * (1 - share); }

/// Smooth noise over a tile's pixels, with features about `size` px across, that joins up at the tile's edges.
class TiledNoise {
 public:
  TiledNoise(int side, double scale, double size)
      : cells_(static_cast<int>(std::bit_floor(static_cast<unsigned>(std::max(1.0, 1.4 * side / scale / size))))),
        step_(1.0 * cells_ / side) {}

  float at(int x, int y) const { return smooth_noise(Vec2{x + 0.5, y + 0.5} * step_, cells_); }

  /// The slubs along one thread, which owe nothing to its neighbours'.
  float along(int thread, int distance) const {
    const double place = distance * step_ + white_noise(thread, -1);
    const int cell = floor_to_int(place);
    const float share = fraction(place);
    return white_noise(thread, cell & (cells_ - 1)) * (1 - share) +
           white_noise(thread, (cell + 1) & (cells_ - 1)) * share;
  }

 private:
  int cells_;
  double step_;
};

template <class Grain>
Raster<float> woven(int side, double scale, Grain&& grain) {
  Raster<float> tile({0, 0, side, side}, scale);
  for_each_pixel(tile.area(), [&](int x, int y) { tile.at(x, y) = grain(x, y); });
  return tile;
}

/// Mottled, and matted with short curved fibres.
Raster<float> felt(int side, double scale) {
  const TiledNoise clouds(side, scale, 16);
  const TiledNoise clumps(side, scale, 4);
  Raster<float> tile = woven(side, scale, [&](int x, int y) {
    return clouds.at(x, y) * 0.045F + clumps.at(x, y) * 0.05F + white_noise(x, y) * 0.085F;
  });
  Dice dice(1);
  const double span = side / scale;
  for (int fibres = static_cast<int>(span * span / px_squared_per_fibre); fibres > 0; --fibres) {
    Vec2 place = dice.offset(side);
    Vec2 way = heading(dice.between(0, 2 * std::numbers::pi));
    const Vec2 curl = heading(dice.between(-0.22, 0.22) / scale);
    const auto sheen = static_cast<float>(dice.between(-0.055, 0.075));
    for (int steps = static_cast<int>(dice.between(5, 15) * scale); steps > 0; --steps) {
      place += way;
      way = {way.x * curl.x - way.y * curl.y, way.x * curl.y + way.y * curl.x};
      tile.at(floor_to_int(place.x) & (side - 1), floor_to_int(place.y) & (side - 1)) += sheen;
    }
  }
  return tile;
}

/// Wandering, slubbed threads that go over and under each other.
Raster<float> linen(int side, double scale) {
  const int threads = 2 * std::max(1, static_cast<int>(side / scale / linen_pitch / 2));
  const double per_pixel = 1.0 * threads / side;
  const TiledNoise wander(side, scale, 16);
  const TiledNoise slubs(side, scale, 24);
  return woven(side, scale, [&](int x, int y) {
    const double across = (x + 0.5) * per_pixel + wander.at(x, y) * 0.55;
    const double down = (y + 0.5) * per_pixel + wander.at(y, x + side / 2) * 0.55;
    const int warp = (floor_to_int(across) + threads) % threads;
    const int weft = (floor_to_int(down) + threads) % threads;
    const auto crossing = [](float over, float under, float over_slub, float under_slub) {
      return (over * (0.6F + 0.4F * under) - 0.57F) * 0.15F + over_slub * 0.115F + under_slub * 0.045F;
    };
    const float warp_height = hump(fraction(across));
    const float weft_height = hump(fraction(down));
    const float warp_slub = slubs.along(warp, y);
    const float weft_slub = slubs.along(weft + threads, x);
    return white_noise(x, y) * 0.03F + ((warp + weft) % 2 == 1
                                            ? crossing(warp_height, weft_height, warp_slub, weft_slub)
                                            : crossing(weft_height, warp_height, weft_slub, warp_slub));
  });
}

/// Diagonal ribs, streaked like denim.
Raster<float> twill(int side, double scale) {
  const double ribs_per_pixel = std::round(side / scale / twill_period) / side;
  const TiledNoise wear(side, scale, 2);
  const TiledNoise streaks(side, scale, 32);
  return woven(side, scale, [&](int x, int y) {
    const float rib = 2 * smoothstep(std::abs(2 * fraction((x + y) * ribs_per_pixel) - 1)) - 1;
    return rib * (0.1F + 0.14F * wear.at(x, y)) + streaks.along(static_cast<int>(x / scale), y) * 0.13F +
           white_noise(x, y) * 0.15F;
  });
}

/// The radius of a five-petalled flower in the direction of a unit vector, as a share of the print's repeat.
float petal_radius(float cosine) {
  const float square = cosine * cosine;
  const float fivefold = cosine * (5 + square * (16 * square - 20));  // cos(5a) from cos(a).
  return 0.19F + 0.075F * fivefold;
}

}  // namespace

float print_at(Print print, float repeat, Vec2 point, double scale) {
  const Vec2 place = point * (1 / repeat);
  const float pixels = repeat * static_cast<float>(scale);
  const auto within = [&](float distance, float limit) { return saturate((limit - distance) * pixels + 0.5F); };
  const auto stripe = [&](double along, float half_width) {
    return within(std::abs(fraction(along) - 0.5F), half_width);
  };
  if (print == Print::plain) return 0;
  if (print == Print::gingham) return (stripe(place.x, 0.25F) + stripe(place.y, 0.25F)) / 2;
  if (print == Print::stripes) return stripe(place.x * 0.85 + place.y * 0.5, 0.2F);
  if (print == Print::diamonds) {
    constexpr double height = 1.6;  // In repeats.
    return within(std::abs(fraction(place.x) - 0.5F) + std::abs(fraction(place.y / height) - 0.5F), 0.5F);
  }

  // Dots and sprigs lie like bricks.
  const int row = floor_to_int(place.y);
  const double column = place.x + 0.5 * (row & 1);
  const float x = fraction(column) - 0.5F;
  const float y = fraction(place.y) - 0.5F;
  const float distance = std::sqrt(x * x + y * y);
  if (print == Print::dots) return within(distance, 0.16F);
  const float facing = ((row + floor_to_int(column)) & 1) == 1 ? x : -y;
  return within(distance, petal_radius(facing / std::max(distance, 0.001F))) * (1 - within(distance, 0.06F));
}

Loom::Loom(double scale)
    : scale_(scale),
      pixel_size_(1 / scale),
      side_(static_cast<int>(std::bit_ceil(static_cast<unsigned>(tile_px * scale)))) {
  const auto keep = [&](Weave weave, const Raster<float>& tile) {
    std::vector<std::int8_t>& kept = tiles_[static_cast<std::size_t>(weave)];
    kept.resize(static_cast<std::size_t>(side_) * side_);
    std::transform(tile.data(), tile.data() + kept.size(), kept.begin(), [](float grain) {
      return static_cast<std::int8_t>(std::clamp(grain / grain_step, -127.0F, 127.0F));
    });
  };
  keep(Weave::felt, felt(side_, scale));
  keep(Weave::linen, linen(side_, scale));
  keep(Weave::twill, twill(side_, scale));
}

}  // namespace qs::paint
