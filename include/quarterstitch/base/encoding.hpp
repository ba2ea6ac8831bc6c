#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace qs {

struct Decoded {
  std::string text;                  ///< UTF-8 with `\n` line ends, and no byte-order mark.
  std::optional<std::size_t> fault;  ///< The first place in `text` that was not text in the file.
};

enum class Encoding : std::uint8_t { utf8, utf16_little_endian, utf16_big_endian };

/// By its byte-order mark.
Encoding encoding_of(std::string_view bytes);

/// With any byte-order mark and its line ends as they are. It ends with a NUL where UTF-16 is broken.
std::string to_utf8(std::string_view bytes);

/// The way back, for valid UTF-8.
std::string encode(std::string_view text, Encoding encoding);

/// Takes UTF-8, or UTF-16 by its byte-order mark. A stray byte becomes U+FFFD; a NUL or broken UTF-16 ends the text.
Decoded decode(std::string_view bytes);

}  // namespace qs
