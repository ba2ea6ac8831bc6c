#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <utility>

#include "quarterstitch/world/random.hpp"

// Compilers work out a call's arguments, and an operator's two sides, in different orders. So no expression in this
// module draws twice, unless within braces, where the order is fixed.
namespace qs::generator {

/// There must be one.
template <class Items>
auto one_of(const Items& items, world::Random& random) {
  return items[random.between(0, static_cast<int>(std::ssize(items)) - 1)];
}

template <class Items>
void shuffle(Items& items, world::Random& random) {
  for (int last = static_cast<int>(std::ssize(items)) - 1; last > 0; --last)
    std::swap(items[last], items[random.between(0, last)]);
}

/// One of the `few` that score highest. There must be one.
template <class Items, class Score>
auto one_of_the_best(Items items, std::size_t few, world::Random& random, Score score) {
  std::ranges::stable_sort(items, std::greater(), score);
  items.resize(std::min(few, items.size()));
  return one_of(items, random);
}

/// A seed that has nothing in common with its neighbours'.
constexpr std::uint32_t scrambled(std::uint32_t seed, std::uint32_t salt) {
  std::uint64_t bits = (std::uint64_t{salt} << 32U | seed) + 1;
  for (int round = 0; round < 3; ++round) bits = (bits ^ bits >> 29U) * 0x9E3779B97F4A7C15U;
  return static_cast<std::uint32_t>(bits >> 32U);
}

}  // namespace qs::generator
