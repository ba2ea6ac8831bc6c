#include "quarterstitch/formats/json.hpp"

#include <cmath>

#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/base/unicode.hpp"

namespace qs::formats {
namespace {

void write_string(std::string& out, std::string_view text) {
  constexpr std::string_view hex_digits = "0123456789abcdef";
  out += '"';
  while (!text.empty()) {
    const Character character = first_character(text);
    const char32_t code = character.valid ? character.code : U'\ufffd';
    if (is_control(code)) {
      out += "\\u";
      for (const int shift : {12, 8, 4, 0}) out += hex_digits[(code >> shift) % hex_digits.size()];
    } else {
      if (code == '"' || code == '\\') out += '\\';
      append_character(out, code);
    }
    text.remove_prefix(character.size);
  }
  out += '"';
}

void write_value(std::string& out, const Json& value, const std::string& indent);

void write_children(std::string& out, const Json& parent, const std::string& indent) {
  const bool is_object = parent.kind == Json::Kind::object;
  const std::string inner = indent + "  ";
  out += is_object ? '{' : '[';
  for (const Json& child : parent.children) {
    out += (&child == &parent.children.front() ? "\n" : ",\n") + inner;
    if (is_object) {
      write_string(out, child.key);
      out += ": ";
    }
    write_value(out, child, inner);
  }
  if (!parent.children.empty()) out += '\n' + indent;
  out += is_object ? '}' : ']';
}

void write_value(std::string& out, const Json& value, const std::string& indent) {
  if (value.kind == Json::Kind::list || value.kind == Json::Kind::object) {
    write_children(out, value, indent);
  } else if (value.kind == Json::Kind::string) {
    write_string(out, value.string);
  } else if (value.kind == Json::Kind::boolean) {
    out += value.boolean ? "true" : "false";
  } else {
    out += value.kind == Json::Kind::number && std::isfinite(value.number) ? number_text(value.number) : "null";
  }
}

}  // namespace

Json Json::of_bool(bool value) { return {.kind = Kind::boolean, .boolean = value}; }
Json Json::of_number(double value) { return {.kind = Kind::number, .number = value}; }
Json Json::of_string(std::string_view value) { return {.kind = Kind::string, .string = std::string(value)}; }
Json Json::list() { return {.kind = Kind::list}; }
Json Json::object() { return {.kind = Kind::object}; }

Json& Json::add(Json item) { return add("", std::move(item)); }

Json& Json::add(std::string_view name, Json member) {
  member.key = name;
  children.push_back(std::move(member));
  return *this;
}

std::vector<std::size_t> character_offsets(const Source& source, const Json& string) {
  constexpr std::size_t unicode_escape = 6;  // A backslash, a u and four digits; twice over above U+FFFF.
  std::vector<std::size_t> offsets{string.offset + 1};
  for (std::string_view rest = string.string; !rest.empty();) {
    const Character character = first_character(rest);
    const std::size_t at = offsets.back();
    std::size_t written = character.size;
    if (source.text()[at] == '\\') {
      written = source.text()[at + 1] == 'u' ? unicode_escape * (character.code > 0xffff ? 2 : 1) : 2;
    }
    offsets.push_back(at + written);
    rest.remove_prefix(character.size);
  }
  return offsets;
}

std::string write_json(const Json& value) {
  std::string out;
  write_value(out, value, "");
  return out + '\n';
}

}  // namespace qs::formats
