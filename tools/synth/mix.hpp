#pragma once

#include "score.hpp"
#include "signal.hpp"

namespace qs::synth {

/// The finished sound, at the score's loudness, ending once it has died away. A loop ends with its last bar, and
/// what is still ringing then is heard over its start.
/// Throws `std::runtime_error` if it would be silent or would clip.
Stereo render(const Score& score);

/// The largest sample, either way.
double peak(const Stereo& sound);

/// The root mean square of the loudest tenth of a second, in dB below full scale.
double loudness(const Stereo& sound);

/// The root mean square of the whole, in dB below full scale.
double average_loudness(const Stereo& sound);

}  // namespace qs::synth
