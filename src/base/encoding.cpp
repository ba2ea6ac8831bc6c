#include "quarterstitch/base/encoding.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>

namespace qs {
namespace {

/// Ends with a NUL where the input is broken.
std::string from_utf16(std::string_view bytes, bool big_endian) {
  std::u16string units;
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[big_endian ? at : at ^ 1]); };
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) units += static_cast<char16_t>(byte(at) << 8 | byte(at + 1));
  if (bytes.size() % 2 != 0) units += u'\0';

  std::string text;
  try {
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  } catch (const utf8::exception&) {
    text += '\0';
  }
  return text;
}

std::string with_plain_line_ends(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  char previous = 0;
  for (const char byte : text) {
    if (byte != '\n' || previous != '\r') plain += byte == '\r' ? '\n' : byte;
    previous = byte;
  }
  return plain;
}

Decoded from_utf8(std::string_view bytes) {
  while (utf8::starts_with_bom(bytes.begin(), bytes.end())) bytes.remove_prefix(sizeof utf8::bom);
  const std::size_t end = std::min(bytes.find('\0'), bytes.size());
  const std::string text = with_plain_line_ends(bytes.substr(0, end));
  const auto stray = utf8::find_invalid(text.begin(), text.end());
  if (stray == text.end() && end == bytes.size()) return {text};

  Decoded decoded{.fault = stray - text.begin()};
  utf8::unchecked::replace_invalid(text.begin(), text.end(), std::back_inserter(decoded.text));
  return decoded;
}

}  // namespace

Decoded decode(std::string_view bytes) {
  const bool big_endian = bytes.starts_with("\xfe\xff");
  return big_endian || bytes.starts_with("\xff\xfe") ? from_utf8(from_utf16(bytes, big_endian)) : from_utf8(bytes);
}

}  // namespace qs
