#include "quarterstitch/render/wording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "quarterstitch/base/text.hpp"

namespace qs::render {
namespace {

bool is_control_code(char32_t code) { return code < 0x20 || (0x7f <= code && code < 0xa0); }

}  // namespace

std::string with_key_names(std::string_view text, const KeyNames& names) {
  using Placeholder = std::pair<std::string_view, std::string_view>;
  const std::array<Placeholder, 3> placeholders{
      {{"{move}", names.move}, {"{jump}", names.jump}, {"{turn}", names.turn}}};
  std::string result;
  while (!text.empty()) {
    const auto found = std::find_if(placeholders.begin(), placeholders.end(),
                                    [&](const Placeholder& each) { return text.starts_with(each.first); });
    const bool is_key = found != placeholders.end();
    result += is_key ? found->second : text.substr(0, 1);
    text.remove_prefix(is_key ? found->first.size() : 1);
  }
  return result;
}

std::string without_controls(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const Character character = first_character(text);
    if (character.code == '\t') {
      result += ' ';
    } else if (character.valid && (character.code == '\n' || !is_control_code(character.code))) {
      result += text.substr(0, character.size);
    }
    text.remove_prefix(character.size);
  }
  return result;
}

std::string clock_text(std::int64_t ticks) {
  static_assert(1000 % physics::ticks_per_second == 0);
  const std::int64_t seconds = ticks / physics::ticks_per_second;
  const std::int64_t thousandths = ticks % physics::ticks_per_second * (1000 / physics::ticks_per_second);
  if (seconds < 3600) return fmt::format("{}:{:02}.{:03}", seconds / 60, seconds % 60, thousandths);
  return fmt::format("{}:{:02}:{:02}.{:03}", seconds / 3600, seconds / 60 % 60, seconds % 60, thousandths);
}

std::string gap_text(std::int64_t ticks) { return (ticks < 0 ? '-' : '+') + clock_text(std::abs(ticks)); }

std::string out_of(std::int64_t count, std::int64_t most) { return fmt::format("{} / {}", count, most); }

}  // namespace qs::render
