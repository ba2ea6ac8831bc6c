#include "movement_keys.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "quarterstitch/base/text.hpp"

namespace qs::formats {
namespace {

using physics::Jump;
using physics::Movement;

// In px and seconds: wide enough for any game, narrow enough that every jump comes down and every number stays finite.
constexpr Range speeds{1, 10'000};
constexpr Range speeds_or_zero{0, speeds.max};
constexpr Range accelerations{1, 500'000};
constexpr Range gravities{10, 100'000};
constexpr Range windows{0, 2};
constexpr std::size_t max_tiers = 16;

struct NumberKey {
  std::string_view name;
  double Movement::*member;
  Range range;
  bool required = false;
};

constexpr std::array number_keys{
    NumberKey{"run_speed", &Movement::run_speed, speeds, true},
    NumberKey{"ground_acceleration", &Movement::ground_acceleration, accelerations, true},
    NumberKey{"air_acceleration", &Movement::air_acceleration, accelerations, true},
    NumberKey{"gravity", &Movement::gravity, gravities, true},
    NumberKey{"max_fall", &Movement::max_fall, speeds, true},
    NumberKey{"fall_overshoot", &Movement::fall_overshoot, speeds_or_zero},
    NumberKey{"drag", &Movement::drag, {0, 100}},
    NumberKey{"release_cut", &Movement::release_cut, {0, 1}},
};

/// Reads numbers in a file's units, and gives them in px and seconds.
class Converter {
 public:
  explicit Converter(const Units& units) : units_(units) {
    for (const NumberKey& key : number_keys) ones_.*key.member = 1;
    if (units_) ones_ = from_frame_units(ones_, *units_);
  }

  /// A number of the same kind as that member.
  std::optional<double> read(const Field& field, double Movement::*like, Range range) const {
    return scaled(field, ones_.*like, range);
  }

  std::optional<physics::Ticks> window(const Field& field) const {
    const std::optional<double> seconds = scaled(field, units_ ? 1 / units_->fps : 1, windows);
    return seconds ? std::optional(physics::to_ticks(*seconds)) : std::nullopt;
  }

  /// A jump speed read from this file, with the half frame of rise gravity that a per-frame one gains.
  double launch_speed(double speed, double rise_gravity) const {
    if (!units_) return speed;
    const Jump per_frame{.speed = speed / ones_.run_speed, .rise_gravity = rise_gravity / ones_.gravity};
    return from_frame_units({.jumps = {per_frame}}, *units_).jumps.front().speed;
  }

 private:
  std::optional<double> scaled(const Field& field, double scale, Range range) const {
    if (!field) return std::nullopt;
    const Field named(field.source(), &field.json(),
                      scale == 1 ? field.name() : fmt::format("{}, in this feel's per-frame units,", field.name()));
    const std::optional<double> number = named.number({range.min / scale, range.max / scale});
    return number ? std::optional(*number * scale) : std::nullopt;
  }

  Units units_;
  Movement ones_;  // What 1 of each number comes to.
};

void scale_gravity(const Field& field, MovementDraft& draft) {
  const std::optional<double> scale = field.number({0.01, 100});
  if (!scale) return;
  const double factor = *scale / std::exchange(draft.gravity_scale, *scale);
  const auto rescale = [factor](double& value) { value = std::clamp(value * factor, gravities.min, gravities.max); };
  rescale(draft.movement.gravity);
  for (Jump& jump : draft.movement.jumps) {
    rescale(jump.rise_gravity);
    rescale(jump.fall_gravity);
  }
}

/// What a tier leaves out comes from the tier that it replaces.
Jump read_jump(const Field& entry, const Converter& convert, const Movement& inherited) {
  Object keys = Field(entry.source(), &entry.json(), "a jump").object();
  const bool is_new = inherited.jumps.empty();
  const double from_speed = convert.read(keys.get("from_speed"), &Movement::run_speed, speeds_or_zero).value_or(0);
  Jump jump = is_new ? Jump{0, 0, inherited.gravity, inherited.gravity} : jump_tier(inherited, from_speed);
  jump.from_speed = from_speed;
  jump.rise_gravity = convert.read(keys.get("rise_gravity"), &Movement::gravity, gravities).value_or(jump.rise_gravity);
  jump.fall_gravity = convert.read(keys.get("fall_gravity"), &Movement::gravity, gravities).value_or(jump.fall_gravity);
  if (const auto speed =
          convert.read(is_new ? keys.require("speed") : keys.get("speed"), &Movement::run_speed, speeds)) {
    jump.speed = convert.launch_speed(*speed, jump.rise_gravity);
  }
  keys.warn_of_unknown_keys();
  return jump;
}

void read_jumps(const Field& field, const Converter& convert, Movement& movement) {
  std::vector<Jump> jumps;
  for (const Field& entry : field.items(1, max_tiers)) {
    const Jump jump = read_jump(entry, convert, movement);
    if (!jumps.empty() && jump.from_speed <= jumps.back().from_speed) {
      entry.error("each jump needs a greater 'from_speed' than the one before");
    }
    jumps.push_back(jump);
  }
  if (!jumps.empty()) movement.jumps = std::move(jumps);
  if (movement.jumps.empty()) movement.jumps.emplace_back();  // Already reported; not to be asked for again.
}

void require_main_keys(Object& keys) {
  std::vector<std::string> missing;
  const auto require = [&](std::string_view name) {
    if (!keys.get(name)) missing.push_back(in_quotes(name));
  };
  for (const NumberKey& key : number_keys) {
    if (key.required) require(key.name);
  }
  require("jumps");
  if (missing.empty()) return;
  keys.error(fmt::format(R"(this feel lacks {}; to change only some numbers, add "extends": "parabola")",
                         joined(missing, ", ")));
}

}  // namespace

void apply_movement_keys(Object& keys, const Units& units, MovementDraft& draft) {
  const Converter convert(units);
  Movement& movement = draft.movement;
  const bool is_new = movement.jumps.empty();

  if (is_new) require_main_keys(keys);
  if (!is_new) scale_gravity(keys.get("gravity_scale"), draft);
  for (const NumberKey& key : number_keys) {
    movement.*key.member = convert.read(keys.get(key.name), key.member, key.range).value_or(movement.*key.member);
  }
  read_jumps(keys.get("jumps"), convert, movement);
  if (const auto speed = convert.read(keys.get("jump_speed"), &Movement::run_speed, speeds)) {
    for (Jump& jump : movement.jumps) jump.speed = convert.launch_speed(*speed, jump.rise_gravity);
  }
  movement.coyote = convert.window(keys.get("coyote")).value_or(movement.coyote);
  movement.buffer = convert.window(keys.get("buffer")).value_or(movement.buffer);
  movement.keeps_landing_speed = keys.get("keeps_landing_speed").boolean().value_or(movement.keeps_landing_speed);
  movement.swims = keys.get("swims").boolean().value_or(movement.swims);
}

}  // namespace qs::formats
