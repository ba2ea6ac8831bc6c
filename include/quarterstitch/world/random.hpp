#pragma once

#include <cstdint>
#include <random>

namespace qs::world {

/// Seeded draws that are the same with every standard library, which its distributions are not. They are for what plays
/// or makes rooms: `step` draws none.
class Random {
 public:
  explicit Random(std::uint32_t seed) : engine_(seed) {}

  /// From `low` to `high`, both included.
  int between(int low, int high) { return low + static_cast<int>(engine_() % static_cast<unsigned>(high - low + 1)); }
  bool percent(int chance) { return between(0, 99) < chance; }

  /// All but Gaussian, with a mean of 0 and a deviation of 1: the sum of twelve even draws, which needs no maths
  /// library.
  double normal() {
    double sum = 0;
    for (int draw = 0; draw < 12; ++draw) sum += static_cast<double>(engine_());
    return sum * 0x1p-32 - 6;
  }

 private:
  std::mt19937 engine_;
};

}  // namespace qs::world
