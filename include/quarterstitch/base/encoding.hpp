#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace qs {

struct Decoded {
  std::string text;                  ///< UTF-8 with `\n` line ends, and no byte-order mark.
  std::optional<std::size_t> fault;  ///< The first place in `text` that was not text in the file.
};

/// Takes UTF-8, or UTF-16 by its byte-order mark. A stray byte becomes U+FFFD; a NUL or broken UTF-16 ends the text.
Decoded decode(std::string_view bytes);

}  // namespace qs
