#include "mix.hpp"

#include <algorithm>
#include <numeric>

#include "reverb.hpp"

namespace qs::synth {
namespace {

constexpr double loudness_window = 0.1;  // Seconds: about the time over which the ear sums a short sound.
constexpr double inaudible = -60;        // dB.
constexpr double highest_peak = -1;      // dB: encoding may add a little.
constexpr double closing_fade = 0.05;    // Seconds.

void add_track(const Track& track, Random& random, Stereo& mix) {
  const double angle = (track.pan + 1) * pi / 4;
  const std::array shares{std::cos(angle), std::sin(angle)};  // The same power wherever it is panned.
  for (const Note& note : track.notes) {
    const Signal signal = track.voice->play(note.tone, track.ring, random);
    const std::size_t start = to_samples(note.start);
    for (std::size_t side = 0; side < mix.size(); ++side) {
      mix[side].resize(std::max(mix[side].size(), start + signal.size()));
      const double gain = track.volume * note.strength * shares[side];
      for (std::size_t index = 0; index < signal.size(); ++index) mix[side][start + index] += gain * signal[index];
    }
  }
}

void trim_tail(Stereo& sound) {
  const double floor = from_decibels(inaudible);
  std::size_t end = sound[0].size();
  while (end > 0 && std::max(std::abs(sound[0][end - 1]), std::abs(sound[1][end - 1])) < floor) --end;
  for (Signal& side : sound) {
    side.resize(end + to_samples(closing_fade));
    for (std::size_t index = end; index < side.size(); ++index) {
      side[index] *= fade(to_seconds(side.size() - index) / closing_fade);
    }
  }
}

void wrap_tail(Stereo& sound, std::size_t length) {
  for (Signal& side : sound) {
    for (std::size_t index = length; index < side.size(); ++index) side[index % length] += side[index];
    side.resize(length);
  }
}

}  // namespace

Stereo render(const Score& score) {
  Stereo mix;
  Random random;
  for (const Track& track : score.tracks) add_track(track, random, mix);
  add_reverb(mix, score.reverb);
  if (score.loops) wrap_tail(mix, to_samples(score.seconds));
  if (peak(mix) == 0) throw std::runtime_error("the score is silent: its notes are too short to hear");

  const double gain = from_decibels(score.loudness - (score.loops ? average_loudness(mix) : loudness(mix)));
  for (Signal& side : mix) {
    for (double& sample : side) sample *= gain;
  }
  if (peak(mix) > from_decibels(highest_peak)) throw std::runtime_error("the sound would clip; lower its loudness");
  if (!score.loops) trim_tail(mix);
  return mix;
}

double peak(const Stereo& sound) {
  double largest = 0;
  for (const Signal& side : sound) {
    for (const double sample : side) largest = std::max(largest, std::abs(sample));
  }
  return largest;
}

double loudness(const Stereo& sound) {
  const std::size_t window = to_samples(loudness_window);
  const auto power = [&](std::size_t index) { return std::pow(sound[0][index], 2) + std::pow(sound[1][index], 2); };
  double energy = 0;
  double most = 0;
  for (std::size_t index = 0; index < sound[0].size(); ++index) {
    energy += power(index) - (index >= window ? power(index - window) : 0);
    most = std::max(most, energy);
  }
  return 10 * std::log10(most / static_cast<double>(window * sound.size()));
}

double average_loudness(const Stereo& sound) {
  double energy = 0;
  for (const Signal& side : sound) energy += std::inner_product(side.begin(), side.end(), side.begin(), 0.0);
  return 10 * std::log10(energy / static_cast<double>(sound[0].size() * sound.size()));
}

}  // namespace qs::synth
