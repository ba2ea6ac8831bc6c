#include "reverb.hpp"

namespace qs::synth {
namespace {

// Schroeder's reverberator: parallel echoes, then diffusers in series. Delays are in samples, and prime, so that
// their repeats do not pile up.
constexpr auto echo_delays = std::to_array<std::size_t>({1051, 1171, 1289, 1409, 1523, 1657});
constexpr auto diffuser_delays = std::to_array<std::size_t>({223, 347, 557});
constexpr std::size_t right_ear_delay = 26;  // Makes the two sides differ, which is heard as width.
constexpr double seconds_to_fall_60_db = 0.7;
constexpr double muffling = 0.4;  // Cloth walls soak up the treble.
constexpr double diffusion = 0.5;

void add_echoes(const Signal& dry, std::size_t delay, Signal& wet) {
  const double feedback = from_decibels(-60 * to_seconds(delay) / seconds_to_fall_60_db);
  Signal line(delay);
  double muffled = 0;
  for (std::size_t index = 0; index < dry.size(); ++index) {
    double& slot = line[index % delay];
    wet[index] += slot / echo_delays.size();
    muffled = std::lerp(slot, muffled, muffling);
    slot = dry[index] + feedback * muffled;
  }
}

void diffuse(Signal& signal, std::size_t delay) {
  Signal line(delay);
  for (std::size_t index = 0; index < signal.size(); ++index) {
    double& slot = line[index % delay];
    const double fed = signal[index] + diffusion * slot;
    signal[index] = slot - diffusion * fed;
    slot = fed;
  }
}

}  // namespace

void add_reverb(Stereo& sound, double amount) {
  for (std::size_t side = 0; side < sound.size(); ++side) {
    Signal& dry = sound[side];
    dry.resize(dry.size() + to_samples(seconds_to_fall_60_db));
    Signal wet(dry.size());
    for (const std::size_t delay : echo_delays) add_echoes(dry, delay + side * right_ear_delay, wet);
    for (const std::size_t delay : diffuser_delays) diffuse(wet, delay);
    for (std::size_t index = 0; index < dry.size(); ++index) dry[index] += amount * wet[index];
  }
}

}  // namespace qs::synth
