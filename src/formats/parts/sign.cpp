#include <fmt/core.h>

#include <algorithm>

#include "parts/parts.hpp"
#include "quarterstitch/base/text.hpp"

namespace qs::formats {

namespace {

constexpr std::size_t max_sign_length = 1000;  // characters
constexpr std::array<std::string_view, 3> prompts{"{move}", "{jump}", "{turn}"};

void check_prompts(const Field& field, std::string_view text) {
  for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
    const std::size_t close = text.find('}', open);
    if (close == std::string_view::npos) return;
    const std::string_view word = text.substr(open, close - open + 1);
    if (std::ranges::find(prompts, word) != prompts.end()) continue;
    field.warning(
        fmt::format("{} names no key, and is shown as written{}", in_quotes(word), suggestion_or_list(word, prompts)));
  }
}

std::string printable_lines(std::string_view text) {
  std::string lines;
  for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    lines += printable(trimmed(text.substr(0, end))) + '\n';
    text.remove_prefix(end + 1);
  }
  return lines + printable(trimmed(text));
}

void read_sign_text(const Field& field, const Key& key, RoomDraft& /*room*/) {
  const std::optional<std::string> text = field.text();
  if (!text) return;
  if (character_count(*text) > max_sign_length) {
    return field.error(fmt::format("this text is longer than a sign's limit of {} characters", max_sign_length));
  }
  check_prompts(field, *text);
  *std::get<std::string*>(key.slot) = printable_lines(*text);
}

PartEntry sign_entry(world::Plan& plan, int index) {
  world::Sign& sign = plan.signs[index];
  return {"sign",
          "Embroidered text.",
          {{"at", "The text is centred on this [column, row].", &sign.at, Need::required},
           {"text",
            "{move}, {jump} and {turn} show the player's own keys.",
            &sign.text,
            Need::required,
            {0, max_sign_length},
            read_sign_text}}};
}

}  // namespace

PartFormat sign_format() {
  return {world::sign_rules(), {"sign"}, [](world::Plan& plan, std::size_t) { plan.signs.emplace_back(); }, sign_entry};
}

}  // namespace qs::formats
