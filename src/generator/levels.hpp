#pragma once

#include <array>

#include "quarterstitch/generator/generate.hpp"

namespace qs::generator {

/// Of the model player's clear rate.
struct Band {
  double least = 0;
  double most = 1;

  constexpr bool has(double rate) const { return least <= rate && rate <= most; }
};

/// What a difficulty asks for.
struct Level {
  int beds = 0;       ///< Of needles, laid before there is a proof.
  int tightness = 0;  ///< Where tuning begins: from 0, which is loose, to 4.
  bool may_be_sparse = false;
  bool has_flower = false;
  Band aim;      ///< In a brief trial, which is harsher than `review`.
  Band allowed;  ///< In `review`.
};

inline constexpr std::array<Level, hardest> levels{{
    {3, 1, true, false, {0.91, 1}, {0.83, 1}},
    {7, 4, true, false, {0.70, 0.99}, {0.70, 0.97}},
    {6, 4, false, true, {0.45, 0.84}, {0.53, 0.87}},
    {8, 4, false, true, {0.33, 0.67}, {0.33, 0.74}},
    {11, 4, false, true, {0.16, 0.55}, {0.16, 0.60}},
}};

}  // namespace qs::generator
