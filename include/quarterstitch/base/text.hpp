#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

// Text here is UTF-8.
namespace qs {

struct Character {
  char32_t code = 0;
  std::size_t size = 1;  ///< In bytes.
  bool valid = true;     ///< False for a stray byte, which `code` then holds.
};

/// The first character of a text that is not empty.
Character first_character(std::string_view text);
std::size_t character_count(std::string_view text);
void append_character(std::string& text, char32_t code);

/// With a tab as a space, and every other control character or stray byte as one U+FFFD.
std::string printable(std::string_view text);

/// Printable, cut short if long, and in single quotes: for naming a user's word in a message. A character that could
/// not be seen there is spelled out, as `<U+200B>`.
std::string in_quotes(std::string_view text);

std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text);

/// A file's name as Windows and macOS tell names apart: whatever its case, and however its accents are spelled.
std::string folded(const std::string& name);

/// Whether two are the same but for case, and spaces at their ends.
bool is_same_word(std::string_view a, std::string_view b);

std::string joined(std::span<const std::string> texts, std::string_view between);

/// "a, b or c"
std::string listed(std::span<const std::string_view> words);

/// Formats `one` or `many`, by the count, which is also the first argument: `counted(n, "{} button", "{} buttons")`.
template <class... More>
std::string counted(std::int64_t count, fmt::format_string<std::int64_t, More...> one,
                    fmt::format_string<std::int64_t, More...> many, More&&... more) {
  return fmt::vformat(count == 1 ? one : many, fmt::make_format_args(count, more...));
}

/// "; did you mean 'word'?" when one of `known` is near, and otherwise nothing.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

/// The suggestion, or failing that the list of what is known.
std::string suggestion_or_list(std::string_view word, std::span<const std::string_view> known);

/// Orders names as people do: ignoring case, with `room2` before `room10`.
bool naturally_before(std::string_view a, std::string_view b);

}  // namespace qs
