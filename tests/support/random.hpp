#pragma once

#include <cstdint>
#include <random>

namespace qs::test {

/// Seeded draws that are the same with every standard library, which its distributions are not.
class Random {
 public:
  explicit Random(std::uint32_t seed) : engine_(seed) {}

  /// From `low` to `high`, both included.
  int between(int low, int high) { return low + static_cast<int>(engine_() % static_cast<unsigned>(high - low + 1)); }
  bool percent(int chance) { return between(0, 99) < chance; }

 private:
  std::mt19937 engine_;
};

}  // namespace qs::test
