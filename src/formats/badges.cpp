#include "quarterstitch/formats/badges.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/fields.hpp"

namespace qs::formats {

namespace {

void read_bounds(const Field& field, bool is_least, std::vector<Badge::Bound>& bounds) {
  Object table = field.object();
  for (std::size_t index = 0; index < measure_names.size(); ++index) {
    if (const std::optional<double> value = table.get(measure_names.at(index)).number())
      bounds.push_back({static_cast<Measure>(index), *value, is_least});
  }
  table.warn_of_unknown_keys();
}

Badge read_badge(const Field& item, const std::vector<Badge>& earlier) {
  Object entry = item.object();
  const Field name = entry.require("name");
  const Field emblem = entry.require("emblem");
  Badge badge{name.text().value_or(""), printable(entry.require("title").text().value_or("")),
              printable(entry.require("feat").text().value_or("")), emblem.text().value_or("")};
  read_bounds(entry.get("at_least"), true, badge.bounds);
  read_bounds(entry.get("at_most"), false, badge.bounds);
  if (entry && badge.bounds.empty()) entry.error("a badge needs a measure in 'at_least' or 'at_most'");
  if (name && std::ranges::count(earlier, badge.name, &Badge::name) > 0) name.reject("a name that no other badge has");
  const std::string art = badge.emblem + ".svg";
  std::error_code ignored;
  if (emblem && !std::filesystem::is_regular_file(item.source().path().parent_path() / art, ignored))
    emblem.error(fmt::format("there is no file {}", in_quotes(art)));
  entry.warn_of_unknown_keys();
  return badge;
}

}  // namespace

bool Badge::is_won_by(const Measures& measures) const {
  return std::ranges::all_of(bounds, [&](const Bound& bound) {
    const std::optional<double> value = measures[bound.measure];
    return value && (bound.is_least ? *value >= bound.value : *value <= bound.value);
  });
}

Loaded<std::vector<Badge>> read_badges(Source source) {
  const std::optional<Json> json = parse_json(source);
  Object file = Field(source, json).object();
  std::vector<Badge> badges;
  if (file.check_version(badges_version)) {
    for (const Field& item : file.require("badges").items(1)) badges.push_back(read_badge(item, badges));
    file.warn_of_unknown_keys();
  }
  return source.result(badges);
}

Loaded<std::vector<Badge>> load_badges(const DataFolder& data) {
  return read_badges(Source::open(data.assets() / "art" / "badges.json"));
}

}  // namespace qs::formats
