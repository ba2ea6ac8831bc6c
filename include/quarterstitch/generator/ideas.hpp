#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <optional>
#include <string_view>

namespace qs::generator {

/// What a room is built round.
enum class Idea : std::uint8_t {
  seams,
  patches,
  moths,
  weight,
  spools,
  chase,
  water,
  wind,
  night,
  frost,
  knot,
};

/// In the order of the enum.
inline constexpr auto idea_names = std::to_array<std::string_view>(
    {"seams", "patches", "moths", "weight", "spools", "chase", "water", "wind", "night", "frost", "knot"});

constexpr std::string_view name_of(Idea idea) { return idea_names[static_cast<std::size_t>(idea)]; }

constexpr std::optional<Idea> idea_named(std::string_view name) {
  for (std::size_t index = 0; index < idea_names.size(); ++index) {
    if (idea_names[index] == name) return static_cast<Idea>(index);
  }
  return std::nullopt;
}

/// For a row of rooms: all come before any comes again.
constexpr Idea idea_in_rotation(std::int64_t place) {
  constexpr auto count = static_cast<std::int64_t>(idea_names.size());
  constexpr std::int64_t stride = 4;  // Or like ideas would follow each other.
  static_assert(std::gcd(count, stride) == 1);
  return static_cast<Idea>((place * stride % count + count) % count);
}

}  // namespace qs::generator
