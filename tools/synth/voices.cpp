#include "voices.hpp"

#include <algorithm>
#include <complex>

namespace qs::synth {
namespace {

constexpr double highest_hertz = 12000;  // Anything above is left out: it would only be shrill, or alias.
constexpr double decays_to_silence = 8;  // e^-8 is -70 dB.

/// One way in which a string, a tine or a pad vibrates.
struct Mode {
  double ratio;  ///< Of its frequency to the note's.
  double level;
  double decay;  ///< Seconds to fall to 1/e.
};

double hertz_at(const Tone& tone, double time) {
  return tone.hertz * std::pow(tone.end_hertz / tone.hertz, std::min(time / tone.held, 1.0));
}

/// A struck body, as the sum of its modes dying away. `attack` is in seconds: the longer, the softer the hammer.
Signal strike(const Tone& tone, std::span<const Mode> modes, double attack, double ring) {
  Signal signal;
  for (const Mode& mode : modes) {
    if (mode.ratio * std::max(tone.hertz, tone.end_hertz) > highest_hertz) continue;
    const double decay = mode.decay * ring;
    const std::size_t length = to_samples(decay * decays_to_silence);
    signal.resize(std::max(signal.size(), length));
    // A point that spirals inwards: one product a sample, where a sine and an exponential would cost far more.
    std::complex<double> point = mode.level;
    std::complex<double> step;
    for (std::size_t index = 0; index < length; ++index) {
      const double time = to_seconds(index);
      if (index == 0 || tone.end_hertz != tone.hertz) {
        step = std::polar(std::exp(-to_seconds(1) / decay), 2 * pi * mode.ratio * hertz_at(tone, time) / sample_rate);
      }
      signal[index] += fade(time / attack) * point.imag();
      point *= step;
    }
  }
  return signal;
}

/// A state-variable band-pass filter, whose centre can move smoothly.
class BandPass {
 public:
  explicit BandPass(double width) : width_(width) {}

  double pass(double input, double hertz) {
    const double gain = std::tan(pi * hertz / sample_rate);
    const double band = (band_ + gain * (input - low_)) / (1 + gain * (gain + width_));
    band_ = 2 * band - band_;
    low_ += 2 * gain * band;
    return band * width_;
  }

 private:
  double width_;  // As a share of the centre frequency.
  double band_ = 0;
  double low_ = 0;
};

/// Noise around a pitch. Filtering it twice takes off the hiss that once would leave.
class Rustle {
 public:
  explicit Rustle(Random& random) : random_(random) {}

  double next(double hertz) {
    constexpr double even_level = 12000;  // A higher band is wider, and would otherwise be louder.
    const double white = 2 * static_cast<double>(random_()) / Random::max() - 1;
    return second_.pass(first_.pass(white, hertz), hertz) * std::sqrt(even_level / hertz);
  }

 private:
  Random& random_;
  BandPass first_{1};
  BandPass second_{1};
};

/// A gut string plucked with a fingertip, and damped when the note ends.
Signal pluck(const Tone& tone, double ring, Random&) {
  static constexpr auto harmonics = std::to_array<Mode>(
      {{1, 1, 0.45}, {2, 0.45, 0.24}, {3, 0.24, 0.14}, {4.004, 0.11, 0.09}, {5.01, 0.04, 0.06}, {6.02, 0.04, 0.04}});
  const double damping = 0.25 * ring;
  Signal signal = strike(tone, harmonics, /*attack=*/0.004, ring);
  signal.resize(std::min(signal.size(), to_samples(tone.held + damping)));
  for (std::size_t index = to_samples(tone.held); index < signal.size(); ++index) {
    signal[index] *= fade(to_seconds(signal.size() - index) / damping);
  }
  return signal;
}

/// A steel tine, left to ring. Its neighbour, a hair sharp, shimmers; 6.27 is a clamped bar's second mode.
Signal music_box(const Tone& tone, double ring, Random&) {
  static constexpr auto modes =
      std::to_array<Mode>({{1, 0.8, 0.5}, {1.003, 0.2, 0.4}, {2, 0.1, 0.2}, {4, 0.04, 0.08}, {6.27, 0.08, 0.035}});
  return strike(tone, modes, /*attack=*/0.003, ring);
}

/// A thump on a padded drum, in the first modes of a round skin.
Signal felt(const Tone& tone, double ring, Random&) {
  static constexpr auto modes =
      std::to_array<Mode>({{1, 1, 0.04}, {1.59, 0.45, 0.026}, {2.14, 0.3, 0.018}, {2.92, 0.15, 0.012}});
  return strike(tone, modes, /*attack=*/0.005, ring);
}

/// A brush of fabric that swells and fades within the note.
Signal cloth(const Tone& tone, double, Random& random) {
  constexpr double swell = 0.3;  // The share of the note before it is loudest.
  Rustle rustle(random);
  Signal signal(to_samples(tone.held));
  for (std::size_t index = 0; index < signal.size(); ++index) {
    const double time = to_seconds(index);
    const double progress = time / tone.held;
    signal[index] = rustle.next(hertz_at(tone, time)) * fade(progress / swell) * fade((1 - progress) / (1 - swell));
  }
  return signal;
}

/// A zip being pulled. The pitch is the rate at which its teeth pass.
Signal zip(const Tone& tone, double, Random& random) {
  constexpr double rasp_hertz = 1500;
  constexpr double rasp_per_tooth_hertz = 8;  // A faster pull is brighter.
  constexpr double tooth_sharpness = 5;
  constexpr double edge = 0.03;  // Seconds to fade in and out.
  Rustle rustle(random);
  Signal signal(to_samples(tone.held));
  double tooth = 0;
  for (std::size_t index = 0; index < signal.size(); ++index) {
    const double time = to_seconds(index);
    const double rate = hertz_at(tone, time);
    tooth = std::fmod(tooth + rate / sample_rate, 1);
    const double rasp = rustle.next(std::min(rasp_hertz + rasp_per_tooth_hertz * rate, highest_hertz));
    signal[index] = 2 * rasp * std::exp(-tooth_sharpness * tooth) * fade(time / edge) * fade((tone.held - time) / edge);
  }
  return signal;
}

constexpr auto all_voices =
    std::to_array<Voice>({{"pluck", pluck}, {"music_box", music_box}, {"felt", felt}, {"cloth", cloth}, {"zip", zip}});

}  // namespace

std::span<const Voice> voices() { return all_voices; }

}  // namespace qs::synth
