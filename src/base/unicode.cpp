#include "quarterstitch/base/unicode.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <iterator>

#include "quarterstitch/base/text.hpp"

namespace qs {
namespace {

constexpr char32_t replacement_character = 0xfffd;
constexpr std::size_t longest_character = 4;  // bytes

}  // namespace

bool is_control(char32_t code) {
  const bool marks_direction = code == 0x61c || code == 0x200e || code == 0x200f;
  const bool reorders_text = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
  return code < 0x20 || (code >= 0x7f && code < 0xa0) || marks_direction || reorders_text;
}

bool is_special_space(char32_t code) {
  return code == 0xa0 || (code >= 0x2000 && code <= 0x200a) || code == 0x202f || code == 0x205f || code == 0x3000;
}

bool is_invisible(char32_t code) {
  const bool has_no_width = (code >= 0x200b && code <= 0x200d) || (code >= 0x2060 && code <= 0x2064) || code == 0xfeff;
  const bool is_a_hint = code == 0xad || code == 0x34f || code == 0x180e || (code >= 0xfe00 && code <= 0xfe0f);
  return has_no_width || is_a_hint || is_control(code);
}

bool is_curly_quote(char32_t code) { return (code >= 0x2018 && code <= 0x201f) || code == U'«' || code == U'»'; }

std::string code_text(char32_t code) { return fmt::format("U+{:04X}", std::uint32_t{code}); }

std::string character_name(char32_t code) {
  if (code == '\t') return "a tab";
  if (is_invisible(code)) return fmt::format("an invisible character ({})", code_text(code));
  std::string symbol;
  append_character(symbol, code);
  return symbol.size() == 1 ? in_quotes(symbol) : fmt::format("{} ({})", in_quotes(symbol), code_text(code));
}

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {lead};
  text = text.substr(0, longest_character);
  if (utf8::find_invalid(text.begin(), text.end()) == text.begin()) return {.code = lead, .valid = false};
  auto end = text.begin();
  const char32_t code = utf8::unchecked::next(end);
  return {code, static_cast<std::size_t>(end - text.begin())};
}

std::size_t character_count(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) text.remove_prefix(first_character(text).size);
  return count;
}

void append_character(std::string& text, char32_t code) { utf8::unchecked::append(code, std::back_inserter(text)); }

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

std::string deletion_advice(char32_t code) { return fmt::format("there is {} here; delete it", character_name(code)); }

}  // namespace qs
