#pragma once

#include <cstddef>
#include <cstdint>

namespace qs::review {

enum class Occasion : std::uint8_t { counted, practice, racing };

/// No two attempts share one, for seeds below 65,536 and up to 16,384 attempts on each occasion.
constexpr std::uint32_t seed_for(std::uint32_t seed, Occasion occasion, std::size_t attempt) {
  return seed << 16 | static_cast<std::uint32_t>(occasion) << 14 | static_cast<std::uint32_t>(attempt);
}

}  // namespace qs::review
