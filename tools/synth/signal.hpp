#pragma once

#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include "quarterstitch/audio/cues.hpp"

namespace qs::synth {

using audio::sample_rate;

/// Samples, with full scale at 1.
using Signal = std::vector<double>;

/// Left, then right, of one length.
using Stereo = std::array<Signal, 2>;

inline constexpr double pi = std::numbers::pi;

inline std::size_t to_samples(double seconds) { return static_cast<std::size_t>(std::lround(seconds * sample_rate)); }
inline double to_seconds(std::size_t samples) { return static_cast<double>(samples) / sample_rate; }
inline double from_decibels(double decibels) { return std::pow(10, decibels / 20); }

/// Rises from 0 to 1 as `progress` does, with no corner at either end to be heard as a click.
inline double fade(double progress) { return progress >= 1 ? 1 : 0.5 - 0.5 * std::cos(pi * progress); }

}  // namespace qs::synth
