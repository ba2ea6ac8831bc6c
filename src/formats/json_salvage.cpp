#include <algorithm>

#include "json_scan.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/json.hpp"

namespace qs::formats {
namespace {

/// More than this is no file that a person typed, and each one costs a parse.
constexpr std::size_t most_members = 1000;

std::string as_string(std::string_view text) { return json_line(Json::of_string(text)); }

bool is_json(std::string_view text) {
  Source source({}, text, text.size());
  return parse_json(source) && !source.failed();
}

/// `member` runs from its key up to the next one.
std::string mended(std::string_view member) {
  if (member.starts_with('"')) member.remove_prefix(1);
  const std::string_view key = member.substr(0, member.find_first_of("\":"));
  std::string_view value = member.substr(key.size());
  for (const char mark : {'"', ':'}) {
    if (value.starts_with(mark)) value = trimmed(value.substr(1));
  }
  while (value.ends_with(',')) value = trimmed(value.substr(0, value.size() - 1));
  return as_string(key) + ':' + (is_json(value) ? std::string(value) : as_string(value)) + ',';
}

}  // namespace

std::optional<Source> salvage_object(const Source& source) {
  Source unheard = source;
  const std::optional<StrictJson> strict = scan_json(unheard);
  if (!strict || !strict->is_closed || !trimmed(strict->text).starts_with('{')) return std::nullopt;
  const std::vector<std::size_t>& members = strict->members;
  if (members.empty() || members.size() > most_members) return std::nullopt;

  std::string text = "{";
  int line = 1;
  for (std::size_t index = 0; index < members.size(); ++index) {
    for (; line < source.line_at(members[index]); ++line) text += '\n';
    const std::size_t end = index + 1 < members.size() ? members[index + 1] : strict->text.rfind('}');
    const std::string member = mended(std::string_view{strict->text}.substr(members[index], end - members[index]));
    line += static_cast<int>(std::ranges::count(member, '\n'));
    text += member;
  }
  text += '}';
  return Source(source.path(), text, text.size());
}

}  // namespace qs::formats
