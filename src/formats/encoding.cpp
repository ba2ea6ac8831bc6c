#include "encoding.hpp"

#include "quarterstitch/formats/text.hpp"

namespace qs::formats {
namespace {

constexpr char32_t byte_order_mark = 0xfeff;

/// Windows-1252 is Latin-1 but for the 32 bytes from 0x80.
char32_t from_windows_1252(char32_t byte) {
  constexpr std::u32string_view from_0x80 = U"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
  return byte - 0x80 < from_0x80.size() ? from_0x80[byte - 0x80] : byte;
}

/// Ends with a NUL where the input is broken.
std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return 0;
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t code = unit(at);
    if (code >= 0xd800 && code < 0xe000) {
      at += 2;
      const char32_t low = unit(at);
      if (code >= 0xdc00 || low < 0xdc00 || low >= 0xe000) return text + '\0';
      code = 0x10000 + ((code - 0xd800) << 10) + (low - 0xdc00);
    }
    append_character(text, code);
  }
  return text;
}

Decoded from_utf8(std::string_view bytes) {
  Decoded decoded;
  std::string& text = decoded.text;
  text.reserve(bytes.size());
  char32_t previous = 0;
  while (!bytes.empty()) {
    const Character character = first_character(bytes);
    bytes.remove_prefix(character.size);
    if (character.code == 0) {
      decoded.damage = text.size();
      break;
    }
    if (!character.valid && !decoded.first_guess) decoded.first_guess = text.size();
    const char32_t code = character.valid ? character.code : from_windows_1252(character.code);
    const bool is_dropped = (code == byte_order_mark && text.empty()) || (code == '\n' && previous == '\r');
    if (!is_dropped) append_character(text, code == '\r' ? U'\n' : code);
    previous = code;
  }
  return decoded;
}

}  // namespace

Decoded decode(std::string_view bytes) {
  // Our files start with an ASCII character, so UTF-16 shows even without its mark: one of the first two bytes is 0.
  const bool half_zero = bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0);
  if (bytes.starts_with("\xff\xfe") || (half_zero && bytes[1] == 0)) return from_utf8(from_utf16(bytes, false));
  if (bytes.starts_with("\xfe\xff") || half_zero) return from_utf8(from_utf16(bytes, true));
  return from_utf8(bytes);
}

}  // namespace qs::formats
