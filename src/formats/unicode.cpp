#include "unicode.hpp"

#include <array>

#include "quarterstitch/formats/text.hpp"

namespace qs::formats {
namespace {

constexpr char32_t replacement_character = 0xfffd;

std::size_t size_in_utf8(char32_t code) {
  if (code < 0x800) return code < 0x80 ? 1 : 2;
  return code < 0x10000 ? 3 : 4;
}

}  // namespace

bool is_control(char32_t code) {
  const bool marks_direction = code == 0x61c || code == 0x200e || code == 0x200f;
  const bool reorders_text = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
  return code < 0x20 || (code >= 0x7f && code < 0xa0) || marks_direction || reorders_text;
}

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {lead};

  const Character stray{.code = lead, .valid = false};
  const std::size_t size = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
  if (lead < 0xc0 || lead > 0xf4 || text.size() < size) return stray;
  char32_t code = lead & (0x7fU >> size);
  for (const char byte : text.substr(1, size - 1)) {
    if ((byte & 0xc0) != 0x80) return stray;
    code = code << 6 | (byte & 0x3f);
  }
  const bool is_surrogate = code >= 0xd800 && code < 0xe000;
  if (size != size_in_utf8(code) || is_surrogate || code > 0x10ffff) return stray;
  return {code, size};
}

std::size_t character_count(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) text.remove_prefix(first_character(text).size);
  return count;
}

void append_character(std::string& text, char32_t code) {
  constexpr std::array<char32_t, 4> lead_marks{0x00, 0xc0, 0xe0, 0xf0};
  std::size_t following = size_in_utf8(code) - 1;
  text += static_cast<char>(lead_marks[following] | code >> (6 * following));
  while (following-- > 0) text += static_cast<char>(0x80 | (code >> (6 * following) & 0x3f));
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const Character character = first_character(text);
    const char32_t code = character.code == '\t' ? U' ' : character.code;
    append_character(safe, character.valid && !is_control(code) ? code : replacement_character);
    text.remove_prefix(character.size);
  }
  return safe;
}

}  // namespace qs::formats
