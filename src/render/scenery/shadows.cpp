#include <array>

#include "scenery/cloth.hpp"

namespace qs::render {
namespace {

using physics::tile_size;

struct Shadow {
  double spread;  // px to either side of an edge; no more than a tile.
  Vec2 offset;
  float opacity;
};

constexpr Shadow soft_shadow{40, {4, 8}, 0.3F};
constexpr Shadow close_shadow{9, {3, 6}, 0.5F};

/// The tile that a coordinate is in, and how much it and its two neighbours weigh in a blur there.
struct Taps {
  int tile = 0;
  std::array<float, 3> weights{};

  Taps(double coordinate, double spread) : tile(physics::tile_index(coordinate)) {
    const double into = coordinate - tile * tile_size;
    const float before = smoothstep(static_cast<float>(0.5 - into / (2 * spread)));
    const float after = smoothstep(static_cast<float>(0.5 - (tile_size - into) / (2 * spread)));
    weights = {before, 1 - before - after, after};
  }
};

/// The blur of a grid of squares needs no pixels: it is a weighted sum of three columns of three tiles.
class BlurredTiles {
 public:
  BlurredTiles(const ClothWork& work, const Shadow& shadow) : work_(work), shadow_(shadow) {
    const PixelRect area = work.canvas.area();
    for (int x = area.x; x < area.right(); ++x) {
      across_.emplace_back(work.canvas.centre_of(x, 0).x - shadow.offset.x, shadow.spread);
    }
    first_column_ = across_.front().tile - 1;
    columns_.resize(across_.back().tile + 2 - first_column_);
  }

  void move_to_row(int y) {
    const Taps down(work_.canvas.centre_of(0, y).y - shadow_.offset.y, shadow_.spread);
    int column = first_column_;
    for (float& sum : columns_) {
      sum = 0;
      for (int tap = 0; tap < 3; ++tap) sum += work_.walls.solid({column, down.tile + tap - 1}) ? down.weights[tap] : 0;
      sum *= shadow_.opacity * work_.theme.shadow;
      ++column;
    }
  }

  float darkness_at(int x) const {
    const Taps& taps = across_[x - work_.canvas.area().x];
    const float* sums = &columns_[taps.tile - 1 - first_column_];
    return sums[0] * taps.weights[0] + sums[1] * taps.weights[1] + sums[2] * taps.weights[2];
  }

 private:
  const ClothWork& work_;
  Shadow shadow_;
  std::vector<Taps> across_;
  int first_column_ = 0;
  std::vector<float> columns_;
};

}  // namespace

void paint_wall_shadows(const ClothWork& work) {
  BlurredTiles soft(work, soft_shadow);
  BlurredTiles close(work, close_shadow);
  const PixelRect area = work.canvas.area();
  for (int y = area.y; y < area.bottom(); ++y) {
    soft.move_to_row(y);
    close.move_to_row(y);
    for (int x = area.x; x < area.right(); ++x) {
      if (!backdrop_shows(work.relief, x, y)) continue;
      blend(work.canvas.at(x, y), work.theme.shade, 1 - (1 - soft.darkness_at(x)) * (1 - close.darkness_at(x)));
    }
  }
}

}  // namespace qs::render
