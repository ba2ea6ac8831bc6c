#pragma once

#include <optional>
#include <string>

#include "quarterstitch/physics/feel.hpp"

namespace qs::cli {

/// px: about as far as a full jump falls, so that the two times can be compared.
inline constexpr double drop_height = 3 * physics::tile_size;

/// Whether a running jump and a drop feel floaty, and what to change if so. Each piece of advice is tried before it is
/// given.
std::string reading_of(const physics::Movement& movement);

/// A number with that many decimal places.
std::string decimal_text(double number, int places);

/// The same for a time, or "over 60" for one that was too long to measure.
std::string trial_text(std::optional<double> seconds, int places);

}  // namespace qs::cli
