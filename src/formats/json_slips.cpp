#include "json_slips.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/base/unicode.hpp"

namespace qs::formats {
namespace {

constexpr std::string_view number_letters = "-0123456789";

std::string_view line_from(std::string_view text, std::size_t place) {
  return text.substr(place, text.find('\n', place) - place);
}

Slip curly_quote(std::size_t place, char32_t code) {
  return {place, fmt::format("{} is a curly quote; use a straight one (\")", character_name(code))};
}

/// The first character of the word at `place` that no keyboard meant for JSON would have typed.
std::optional<Slip> stray_character(std::string_view text, std::size_t place) {
  constexpr std::string_view word_ends = " \t\n,:[]{}\"";
  for (; place < text.size() && word_ends.find(text[place]) == nowhere; ++place) {
    const Character next = first_character(text.substr(place));
    if (is_curly_quote(next.code)) return curly_quote(place, next.code);
    if (is_invisible(next.code)) return Slip{place, deletion_advice(next.code)};
    if (next.size > 1)
      return Slip{place, fmt::format("{} can only stand in text, in double quotes", character_name(next.code))};
  }
  return std::nullopt;
}

std::optional<Slip> decimal_comma(std::string_view text, std::size_t number, std::size_t place) {
  const std::size_t comma = text.find_first_not_of(number_letters, number);
  if (comma == number || comma == nowhere || comma + 1 != place || text[comma] != ',') return std::nullopt;
  const std::size_t end = text.find_first_not_of(number_letters, place);
  const std::string advice = end == place ? "" : comma_advice(text.substr(number, end - number));
  if (advice.empty()) return std::nullopt;
  return Slip{comma, fmt::format("a number cannot hold a comma{}", advice)};
}

std::optional<Slip> inner_quote(std::string_view text, std::size_t string, std::size_t place) {
  const std::size_t quote = text.rfind('"', place - 1);
  const std::string_view line = line_from(text, string);
  if (quote == string || place - string >= line.size()) return std::nullopt;
  const bool is_next_string = text[place] == '"' && place > quote + 1;  // Then it is a comma that is missing.
  if (is_next_string || line.find('"', place - string) == nowhere) return std::nullopt;
  return Slip{quote, "this quote ends the text; escape a quote that is part of it, as \\\""};
}

}  // namespace

std::optional<Slip> slip_in_string(const StrictJson& json, std::size_t start) {
  std::string_view inside = line_from(json.text, start + 1);
  inside = inside.substr(0, inside.find('"'));
  std::optional<Slip> last;
  for (std::size_t at = 0; at < inside.size();) {
    const Character next = first_character(inside.substr(at));
    const std::string_view after = trimmed(inside.substr(at + next.size));
    const bool would_close = after.empty() || after.find_first_of(",:]}") == 0;
    if (is_curly_quote(next.code) && would_close) last = curly_quote(start + 1 + at, next.code);
    at += next.size;
  }
  return last;
}

std::optional<Slip> slip_at(const StrictJson& json, std::size_t place, std::optional<std::size_t> last_value) {
  const std::string_view text = json.text;
  if (place >= text.size()) return std::nullopt;
  const std::optional<Slip> stray = stray_character(text, place);
  const bool is_hidden = stray && is_invisible(first_character(text.substr(stray->place)).code);
  if (is_hidden) return stray;

  const auto after = std::ranges::lower_bound(json.starts, place);
  const std::size_t before = after == json.starts.begin() ? nowhere : *std::prev(after);
  const bool follows_string = before != nowhere && text[before] == '"';
  // With nothing between them, the quote before this word was meant to open it.
  if (follows_string && text[place - 1] == '"') {
    if (std::optional<Slip> slip = slip_in_string(json, before)) return slip;
    if (std::optional<Slip> slip = last_value ? inner_quote(text, before, place) : std::nullopt) return slip;
  }
  if (stray || !last_value) return stray;
  if (!follows_string) return decimal_comma(text, *last_value, place);
  const bool is_adjacent = trimmed(text.substr(0, place)).ends_with('"');
  return is_adjacent ? inner_quote(text, before, place) : std::nullopt;
}

}  // namespace qs::formats
