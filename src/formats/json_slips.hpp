#pragma once

#include <optional>
#include <string>

#include "json_scan.hpp"

namespace qs::formats {

/// A mistake of typing, where the parser sees only what comes of it.
struct Slip {
  std::size_t place = 0;
  std::string advice;
};

/// Why the parser stopped at `place`, if that is a slip that people often make. `last_value` is where the key or value
/// before it starts, if that was a value.
std::optional<Slip> slip_at(const StrictJson& json, std::size_t place, std::optional<std::size_t> last_value);

/// The same for a string that is never closed, or is closed only by the quote that should open the next.
std::optional<Slip> slip_in_string(const StrictJson& json, std::size_t start);

}  // namespace qs::formats
