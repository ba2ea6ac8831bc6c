#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "quarterstitch/physics/units.hpp"

// Text as the player sees it.
namespace qs::render {

/// What signs show for `{move}`, `{jump}` and `{turn}`.
struct KeyNames {
  std::string move = "Arrows";
  std::string jump = "Space";
  std::string turn = "X";

  friend bool operator==(const KeyNames&, const KeyNames&) = default;
};

std::string with_key_names(std::string_view text, const KeyNames& names);

/// UTF-8 text without its control characters and stray bytes. Line feeds stay, and a tab becomes a space.
std::string without_controls(std::string_view text);

/// Minutes, seconds and hundredths, rounded down: "0:12.48".
std::string clock_text(physics::Ticks ticks);

/// "12 / 210"
std::string out_of(std::int64_t count, std::int64_t most);

}  // namespace qs::render
