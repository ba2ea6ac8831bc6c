#pragma once

#include <cstdint>

namespace qs::solver {

/// Folds a number into a well-spread hash. It keys the tables and seeds the jitter, the same on every machine.
constexpr std::uint64_t mix(std::uint64_t hash, std::int64_t value) {
  hash = (hash + static_cast<std::uint64_t>(value) + 0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9;
  return hash ^ (hash >> 29);
}

template <class... Values>
constexpr std::uint64_t mix(std::uint64_t hash, std::int64_t first, std::int64_t second, Values... rest) {
  return mix(mix(hash, first), second, rest...);
}

}  // namespace qs::solver
