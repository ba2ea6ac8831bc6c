#include "quarterstitch/formats/json.hpp"

#include <fmt/core.h>

#include <cmath>

#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/base/unicode.hpp"

namespace qs::formats {
namespace {

constexpr std::size_t widest_line = 120;

std::string string_literal(std::string_view text) {
  std::string out = "\"";
  while (!text.empty()) {
    const Character character = first_character(text);
    const char32_t code = character.valid ? character.code : U'\ufffd';
    if (is_control(code)) {
      out += code == '\n' ? "\\n" : fmt::format("\\u{:04x}", std::uint32_t{code});
    } else {
      if (code == '"' || code == '\\') out += '\\';
      append_character(out, code);
    }
    text.remove_prefix(character.size);
  }
  return out + '"';
}

/// What goes before a child's value.
std::string label_in(const Json& parent, const Json& child) {
  return parent.kind == Json::Kind::object ? string_literal(child.key) + ": " : "";
}

void write_value(std::string& out, const Json& value, std::size_t depth, Layout layout) {
  const bool may_be_a_line = value.children.empty() || (layout == Layout::compact && depth >= 2);
  if (may_be_a_line) {
    const std::string line = json_line(value);
    if (value.children.empty() || out.size() - out.rfind('\n') + line.size() <= widest_line) {
      out += line;
      return;
    }
  }
  const bool is_object = value.kind == Json::Kind::object;
  out += is_object ? '{' : '[';
  for (const Json& child : value.children) {
    out += &child == &value.children.front() ? "\n" : ",\n";
    out.append(2 * depth + 2, ' ') += label_in(value, child);
    write_value(out, child, depth + 1, layout);
  }
  out.append("\n").append(2 * depth, ' ') += is_object ? '}' : ']';
}

}  // namespace

Json Json::of_bool(bool value) { return {.kind = Kind::boolean, .boolean = value}; }
Json Json::of_number(double value) { return {.kind = Kind::number, .number = value}; }
Json Json::of_string(std::string_view value) { return {.kind = Kind::string, .string = std::string(value)}; }
Json Json::list() { return {.kind = Kind::list}; }
Json Json::object() { return {.kind = Kind::object}; }

Json Json::of_numbers(std::initializer_list<double> numbers) {
  Json all = list();
  for (const double number : numbers) all.add(of_number(number));
  return all;
}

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

std::string json_line(const Json& value) {
  std::string inside;
  for (const Json& child : value.children)
    inside += (inside.empty() ? "" : ", ") + label_in(value, child) + json_line(child);
  switch (value.kind) {
    case Json::Kind::list: return '[' + inside + ']';
    case Json::Kind::object: return inside.empty() ? "{}" : fmt::format("{{ {} }}", inside);
    case Json::Kind::string: return string_literal(value.string);
    case Json::Kind::boolean: return value.boolean ? "true" : "false";
    default:
      return value.kind == Json::Kind::number && std::isfinite(value.number) ? number_text(value.number) : "null";
  }
}

std::string write_json(const Json& value, Layout layout) {
  std::string out;
  write_value(out, value, 0, layout);
  return out + '\n';
}

}  // namespace qs::formats
