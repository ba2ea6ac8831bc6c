#pragma once

namespace qs::physics {

struct Vec2 {
  double x = 0;
  double y = 0;

  friend constexpr bool operator==(Vec2, Vec2) = default;
  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator-(Vec2 v) { return {-v.x, -v.y}; }
  friend constexpr Vec2 operator*(Vec2 v, double scale) { return {v.x * scale, v.y * scale}; }
  friend constexpr Vec2 operator*(double scale, Vec2 v) { return v * scale; }
  friend constexpr Vec2& operator+=(Vec2& a, Vec2 b) { return a = a + b; }
};

constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }

/// The point `share` of the way from `from` to `to`.
constexpr Vec2 lerp(Vec2 from, Vec2 to, double share) { return from + (to - from) * share; }

}  // namespace qs::physics
