#include "quarterstitch/base/text.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <vector>

#include "quarterstitch/base/unicode.hpp"

namespace qs {
namespace {

char lower_letter(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// The fewest insertions, deletions, changes and swaps of neighbours that make one word the other.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> table((a.size() + 1) * (b.size() + 1));
  const auto cost = [&](std::size_t i, std::size_t j) -> std::size_t& { return table[i * (b.size() + 1) + j]; };
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      cost(i, j) = std::max(i, j);
      if (i == 0 || j == 0) continue;
      const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
      cost(i, j) = std::min({cost(i - 1, j) + 1, cost(i, j - 1) + 1, cost(i - 1, j - 1) + change});
      const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (swapped) cost(i, j) = std::min(cost(i, j), cost(i - 2, j - 2) + 1);
    }
  }
  return cost(a.size(), b.size());
}

/// A name in lower case with its numbers padded to one width, so that plain order is natural order.
std::string natural_key(std::string_view name) {
  constexpr std::size_t number_width = 24;
  std::string key;
  for (std::size_t at = 0; at < name.size(); ++at) {
    if (is_digit(name[at]) && (at == 0 || !is_digit(name[at - 1]))) {
      const std::size_t digits = std::min(name.find_first_not_of("0123456789", at), name.size()) - at;
      key.append(number_width - std::min(digits, number_width), '0');
    }
    // `room.json` comes before `room-b.json`, and a folder's files stay together.
    key += name[at] == '.' ? '\1' : name[at] == '/' ? '\2' : name[at];
  }
  return lower_case(key);
}

}  // namespace

std::string in_quotes(std::string_view text) {
  constexpr int longest = 60;
  std::string shown;
  for (int count = 0; count < longest && !text.empty(); ++count) {
    const Character next = first_character(text);
    const bool hides = next.valid && next.size > 1 && (is_invisible(next.code) || is_special_space(next.code));
    shown += hides ? '<' + code_text(next.code) + '>' : printable(text.substr(0, next.size));
    text.remove_prefix(next.size);
  }
  return '\'' + shown + (text.empty() ? "'" : "...'");
}

std::string folded(const std::string& name) {
  // As `utf8proc_NFKC_Casefold` has them. That would stop at a NUL, and so make different names alike.
  constexpr int options = UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
  utf8proc_uint8_t* mapped = nullptr;
  const utf8proc_ssize_t size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name),
                                             &mapped, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, std::free);
  return size < 0 ? name : std::string(mapped, mapped + size);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = lower_letter(c);
  return lower;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

bool is_same_word(std::string_view a, std::string_view b) {
  return std::ranges::equal(trimmed(a), trimmed(b), {}, lower_letter, lower_letter);
}

std::string joined(std::span<const std::string> texts, std::string_view between) {
  std::string whole;
  for (const std::string& text : texts) whole.append(&text == texts.data() ? "" : between).append(text);
  return whole;
}

std::string listed(std::span<const std::string_view> words) {
  if (words.size() < 2) return std::string(words.empty() ? "" : words.front());
  return fmt::format("{} or {}", joined(std::vector<std::string>(words.begin(), words.end() - 1), ", "), words.back());
}

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
  const std::string typed = lower_case(word);
  std::string_view nearest;
  std::size_t least = typed.size() < 6 ? 2 : 3;  // One slip is allowed in a short word, two in a long one.
  for (const std::string_view candidate : known) {
    if (typed.size() >= candidate.size() + least || candidate.size() >= typed.size() + least) continue;
    const std::size_t distance = edit_distance(typed, lower_case(candidate));
    if (distance >= least) continue;
    least = distance;
    nearest = candidate;
  }
  return nearest.empty() ? "" : fmt::format("; did you mean {}?", in_quotes(nearest));
}

std::string suggestion_or_list(std::string_view word, std::span<const std::string_view> known) {
  const std::string near = suggestion(word, known);
  return !near.empty() || known.empty() ? near : fmt::format("; use {}", listed(known));
}

bool naturally_before(std::string_view a, std::string_view b) {
  return std::pair(natural_key(a), a) < std::pair(natural_key(b), b);
}

}  // namespace qs
