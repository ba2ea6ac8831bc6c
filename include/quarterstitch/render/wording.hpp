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

/// Every time that the game shows: "0:12.485", or "1:00:05.070". It is exact to the tick, so times add up.
std::string clock_text(std::int64_t ticks);

/// The difference of two times, with its sign: "+0:01.250".
std::string gap_text(std::int64_t ticks);

/// "12 / 210"
std::string out_of(std::int64_t count, std::int64_t most);

}  // namespace qs::render
