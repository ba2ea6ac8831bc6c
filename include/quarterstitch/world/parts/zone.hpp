#pragma once

#include <array>
#include <span>
#include <string_view>

#include "quarterstitch/physics/feel.hpp"
#include "quarterstitch/world/part.hpp"

namespace qs::world {

enum class ZoneType : std::uint8_t { water, night, frost, wind, draft, rain, knot };

/// In the order of the enum.
inline constexpr auto zone_names =
    std::to_array<std::string_view>({"water", "night", "frost", "wind", "draft", "rain", "knot"});

constexpr std::string_view name_of(ZoneType type) { return zone_names[static_cast<std::size_t>(type)]; }

constexpr bool pushes(ZoneType type) {
  return type == ZoneType::wind || type == ZoneType::draft || type == ZoneType::rain;
}

/// An area that acts on the runner while its centre is inside, edges included.
struct Zone {
  ZoneType type = ZoneType::water;
  Area area;
  Vec2 push;            ///< px/s^2, in screen directions.
  Vec2 gust;            ///< Swings the push by this much either way.
  double period = 3.7;  ///< Of the gust, in seconds.

  friend bool operator==(const Zone&, const Zone&) = default;
};

/// A zone with its type's default push.
Zone zone_of(ZoneType type, Area area);

/// `push + gust * sin(2 * pi * t / period)`, with `t` from `State::age`.
Vec2 push_of(const Zone& zone, Ticks age);

/// What all the zones at a point add up to.
struct Weather {
  physics::Medium medium = physics::Medium::land;  ///< Of two, the later in the list.
  Vec2 push;
  bool knotted = false;

  bool is_wet() const { return medium == physics::Medium::water; }
};

Weather weather_at(std::span<const Zone> zones, Vec2 point, Ticks age);

const Part& zone_rules();

}  // namespace qs::world
