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

Encoding encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\xfe\xff")) return Encoding::utf16_big_endian;
  return bytes.starts_with("\xff\xfe") ? Encoding::utf16_little_endian : Encoding::utf8;
}

std::string to_utf8(std::string_view bytes) {
  const Encoding encoding = encoding_of(bytes);
  return encoding == Encoding::utf8 ? std::string(bytes) : from_utf16(bytes, encoding == Encoding::utf16_big_endian);
}

std::string encode(std::string_view text, Encoding encoding) {
  if (encoding == Encoding::utf8) return std::string(text);
  std::u16string units;
  utf8::unchecked::utf8to16(text.begin(), text.end(), std::back_inserter(units));
  const int first = encoding == Encoding::utf16_big_endian ? 8 : 0;  // How far the first byte is shifted.
  std::string bytes;
  for (const char16_t unit : units) bytes += {static_cast<char>(unit >> first), static_cast<char>(unit >> (8 - first))};
  return bytes;
}

Decoded decode(std::string_view bytes) { return from_utf8(to_utf8(bytes)); }

}  // namespace qs
