#include "arc_reading.hpp"

#include <fmt/core.h>

#include <array>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/physics/arc.hpp"

namespace qs::cli {
namespace {

using physics::Movement;

// Rules of thumb, in seconds. It is the fall that reads as weight.
constexpr double floaty_fall = 0.5;
constexpr double floaty_air_time = 1.2;
constexpr double brisk_fall = 0.3;
constexpr double snappy_share = 0.8;  // Of the rise's time.

struct Cure {
  const char* advice;
  void (*apply)(Movement&);
};

template <double physics::Jump::*number>
void double_in_jumps(Movement& movement) {
  for (physics::Jump& jump : movement.jumps) jump.*number *= 2;
}

constexpr std::array cures_for_a_fall{
    Cure{R"(raise fall_gravity in "jumps": twice as much)", double_in_jumps<&physics::Jump::fall_gravity>},
    Cure{"raise gravity: twice as much", [](Movement& movement) { movement.gravity *= 2; }},
    Cure{"raise max_fall: twice as much", [](Movement& movement) { movement.max_fall *= 2; }},
    Cure{"lower drag: half as much", [](Movement& movement) { movement.drag /= 2; }},
};

using Timer = std::optional<double> (*)(const Movement&);

physics::Arc running_jump(const Movement& movement) { return measure_jump(movement, movement.run_speed); }

std::optional<double> time_of_fall(const Movement& movement) {
  const physics::Arc arc = running_jump(movement);
  return arc.lands ? std::optional(arc.fall_time) : std::nullopt;
}

std::optional<double> time_of_drop(const Movement& movement) { return drop_time(movement, drop_height); }

/// Of the cures, the one that shortens a time the most, if any does.
struct Improvement {
  const char* advice = nullptr;
  std::optional<double> time;
};

Improvement best_cure(Timer timer, const Movement& movement) {
  Improvement best{.time = timer(movement)};
  for (const Cure& cure : cures_for_a_fall) {
    Movement cured = movement;
    cure.apply(cured);
    const std::optional<double> time = timer(cured);
    if (time && (!best.time || *time < *best.time)) best = {cure.advice, time};
  }
  return best;
}

std::string advice_on_hang(Movement movement) {
  double_in_jumps<&physics::Jump::rise_gravity>(movement);
  const physics::Arc arc = running_jump(movement);
  return fmt::format(R"(For less hang, raise rise_gravity in "jumps": twice as much makes the rise {:.2f} s, )"
                     "and its height {:.0f} px.",
                     arc.rise_time, arc.height);
}

}  // namespace

std::string reading_of(const Movement& movement) {
  const physics::Arc arc = running_jump(movement);
  if (arc.height < 1)
    return R"(No jump to speak of: it rises less than 1 px. In "jumps", raise speed or lower rise_gravity.)";

  const std::optional<double> drop = time_of_drop(movement);
  const bool drop_floats = !drop || *drop > floaty_fall;
  const bool fall_floats = !arc.lands || arc.fall_time > floaty_fall;
  const bool hangs = !fall_floats && arc.air_time() > floaty_air_time;
  const bool is_floaty = drop_floats || fall_floats || hangs;
  const bool is_brisk = arc.fall_time <= brisk_fall || arc.fall_time <= snappy_share * arc.rise_time;

  const char* const feel = is_floaty ? "Floaty" : is_brisk ? "Snappy" : "A little floaty";
  std::vector<std::string> sentences{
      arc.lands ? fmt::format(
                      "{}: a running jump rises for {:.2f} s and falls for {:.2f} s, and a drop of 3 tiles takes {} s.",
                      feel, arc.rise_time, arc.fall_time, trial_text(drop, 2))
                : fmt::format("{}: a running jump stays in the air for {} s, and a drop of 3 tiles takes {} s.", feel,
                              trial_text(std::nullopt, 0), trial_text(drop, 2))};
  const Improvement fall = fall_floats || (!is_floaty && !is_brisk) ? best_cure(time_of_fall, movement) : Improvement{};
  if (fall.advice != nullptr)
    sentences.push_back(fmt::format("For more weight, {} makes the fall {:.2f} s.", fall.advice, *fall.time));
  if (hangs) sentences.push_back(advice_on_hang(movement));
  const Improvement dropping = drop_floats ? best_cure(time_of_drop, movement) : Improvement{};
  if (dropping.advice != nullptr)
    sentences.push_back(fmt::format("For more weight, {} makes the drop {:.2f} s.", dropping.advice, *dropping.time));
  return joined(sentences, " ");
}

std::string decimal_text(double number, int places) { return fmt::format("{:.{}f}", number, places); }

std::string trial_text(std::optional<double> seconds, int places) {
  return seconds ? decimal_text(*seconds, places)
                 : fmt::format("over {}", decimal_text(physics::to_seconds(physics::longest_trial), 0));
}

}  // namespace qs::cli
