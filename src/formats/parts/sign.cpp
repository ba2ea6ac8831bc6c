#include <algorithm>
#include <array>

#include "quarterstitch/base/text.hpp"
#include "room_draft.hpp"

namespace qs::formats {
namespace {

constexpr KeySpec at_key{.name = "at", .type = ValueType::point, .required = true};
constexpr KeySpec text_key{.name = "text", .type = ValueType::text, .required = true};

constexpr std::size_t max_sign_length = 1000;  // characters
constexpr std::array<std::string_view, 3> prompts{"{move}", "{jump}", "{turn}"};

void check_prompts(const Field& field, std::string_view text) {
  for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
    const std::size_t close = text.find('}', open);
    if (close == std::string_view::npos) return;
    const std::string_view word = text.substr(open, close - open + 1);
    if (std::ranges::find(prompts, word) != prompts.end()) continue;
    field.warning(in_quotes(word) + " names no key, and is shown as written" + suggestion_or_list(word, prompts));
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

void read_sign(Object& keys, RoomDraft& room) {
  const std::optional<world::Cell> at = read_point(field_for(keys, at_key), room);
  const Field field = field_for(keys, text_key);
  const std::optional<std::string> text = field.text();
  if (!text) return;
  if (character_count(*text) > max_sign_length) {
    return field.error("this text is longer than a sign's limit of " + counted(max_sign_length, "character"));
  }
  check_prompts(field, *text);
  if (at) room.plan.signs.push_back({*at, printable_lines(*text)});
}

}  // namespace

PartReader sign_reader() { return {{"sign", {at_key, text_key}}, read_sign}; }

}  // namespace qs::formats
