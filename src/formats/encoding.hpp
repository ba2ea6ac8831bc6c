#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace qs::formats {

struct Decoded {
  std::string text;                        ///< UTF-8 with `\n` line ends, and no byte-order mark.
  std::optional<std::size_t> first_guess;  ///< Where a byte that is not UTF-8 was first taken for Windows-1252.
  std::optional<std::size_t> damage;       ///< Where it stopped being text: a NUL, or broken UTF-16.
};

Decoded decode(std::string_view bytes);

}  // namespace qs::formats
