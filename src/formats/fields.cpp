#include "quarterstitch/formats/fields.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/base/text.hpp"

namespace qs::formats {
namespace {

using Kind = Json::Kind;

std::string described(const Json& value) {
  if (value.kind == Kind::boolean) return value.boolean ? "true" : "false";
  if (value.kind == Kind::number) return number_text(value.number);
  if (value.kind == Kind::string) return in_quotes(value.string);
  if (value.kind == Kind::list) return fmt::format("a list of {}", value.children.size());
  return value.kind == Kind::object ? "an object" : "null";
}

/// To six figures, since a range that was converted from other units is rarely round.
std::string number_wanted(Range range) {
  if (range.max < Range{}.max) return fmt::format("a number from {:g} to {:g}", range.min, range.max);
  return range.min > Range{}.min ? fmt::format("a number of {:g} or more", range.min) : "a number";
}

std::string whole_number_wanted(Range range) {
  if (range.max < Range{}.max) return fmt::format("a whole number from {:g} to {:g}", range.min, range.max);
  return range.min > Range{}.min ? fmt::format("a whole number of {:g} or more", range.min) : "a whole number";
}

std::optional<double> number_within(const Json& value, Range range) {
  const std::optional<double> number = value.kind == Kind::number ? value.number : parse_number(value.string);
  return number && *number >= range.min && *number <= range.max ? number : std::nullopt;
}

}  // namespace

void Field::reject(const std::string& expected) const {
  error(fmt::format("{} must be {}, not {}{}", name_, expected, described(*json_), comma_advice(json_->string)));
}

std::optional<double> Field::number(Range range) const {
  if (json_ == nullptr) return std::nullopt;
  const std::optional<double> value = number_within(*json_, range);
  if (!value) reject(number_wanted(range));
  return value;
}

std::optional<int> Field::integer(Range range) const {
  if (json_ == nullptr) return std::nullopt;
  const std::optional<double> value = number_within(*json_, range);
  const bool fits = value && std::abs(*value) <= std::numeric_limits<int>::max();
  if (fits && *value == std::floor(*value)) return static_cast<int>(*value);
  reject(value && !fits ? "a smaller number" : whole_number_wanted(range));
  return std::nullopt;
}

std::optional<bool> Field::boolean() const {
  if (json_ == nullptr) return std::nullopt;
  if (is(Kind::boolean)) return json_->boolean;
  const std::string word = lower_case(trimmed(json_->string));
  if (word == "true" || word == "false") return word == "true";
  reject("true or false");
  return std::nullopt;
}

std::optional<std::string> Field::text() const {
  if (json_ == nullptr) return std::nullopt;
  if (is(Kind::string)) return json_->string;
  if (is(Kind::number)) {
    const std::string& written = source_->text();
    return written.substr(json_->offset, written.find_first_not_of("0123456789+-.eE", json_->offset) - json_->offset);
  }
  reject("text in double quotes");
  return std::nullopt;
}

std::optional<std::size_t> Field::choice(std::span<const std::string_view> names) const {
  if (json_ == nullptr) return std::nullopt;
  if (!is(Kind::string)) {
    reject(listed(names));
    return std::nullopt;
  }
  const std::string word = lower_case(trimmed(json_->string));
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (is_same_word(names[index], word)) return index;
  }
  std::string what = name_;
  std::erase(what, '\'');
  error(fmt::format("unknown {} {}{}", what, in_quotes(json_->string), suggestion_or_list(word, names)));
  return std::nullopt;
}

std::vector<Field> Field::items(std::size_t min, std::size_t max) const {
  std::vector<Field> fields;
  if (json_ == nullptr) return fields;
  const std::size_t size = json_->children.size();
  if (!is(Kind::list)) {
    reject("a list in [ ]");
  } else if (min == max && size != min) {
    reject(fmt::format("a list of {}", min));
  } else if (size < min) {
    error(counted(static_cast<int>(min), "{1} needs at least {0} item", "{1} needs at least {0} items", name_));
  } else if (size > max) {
    error(fmt::format("{} has {} items; the limit is {}", name_, size, max));
  } else {
    for (const Json& item : json_->children) fields.emplace_back(*source_, &item, fmt::format("an item of {}", name_));
  }
  return fields;
}

Object Field::object() const {
  if (json_ != nullptr && !is(Kind::object)) reject("an object in { }");
  return {*source_, is(Kind::object) ? json_ : nullptr, name_};
}

Field Object::get(std::string_view key) {
  const std::string wanted = lower_case(key);
  const bool is_first_time = std::ranges::find(asked_, wanted) == asked_.end();
  if (is_first_time) asked_.push_back(wanted);

  const Json* found = nullptr;
  for (const Json& member : json_ != nullptr ? std::span(json_->children) : std::span<const Json>()) {
    if (member.kind == Kind::null || !is_same_word(member.key, key)) continue;
    if (found == nullptr) {
      found = &member;
    } else if (is_first_time) {
      source_->error(member.key_offset, fmt::format("the key {} is given twice, spelled in two ways", in_quotes(key)));
    }
  }
  return {*source_, found, in_quotes(key)};
}

Field Object::require(std::string_view key) {
  Field field = get(key);
  if (json_ != nullptr && !field)
    source_->error(json_->offset, fmt::format("{} needs the key {}", name_, in_quotes(key)));
  return field;
}

std::vector<Field> Object::members() const {
  std::vector<Field> fields;
  if (json_ == nullptr) return fields;
  for (const Json& member : json_->children) {
    if (member.kind != Kind::null) fields.emplace_back(*source_, &member, in_quotes(member.key));
  }
  return fields;
}

bool Object::check_version(int newest) {
  const Field field = get("version");
  const int version = field.integer({.min = 1}).value_or(newest);
  if (version <= newest) return true;
  field.error(fmt::format("version {} is newer than this game reads ({}); update the game", version, newest));
  return false;
}

void Object::warn_of_unknown_keys() const {
  if (json_ == nullptr) return;
  const std::vector<std::string_view> known(asked_.begin(), asked_.end());
  for (const Json& member : json_->children) {
    const std::string key = lower_case(trimmed(member.key));
    if (member.kind == Kind::null || key == "$schema" || std::ranges::find(known, key) != known.end()) continue;
    source_->warning(member.key_offset, fmt::format("unknown key {}{}", in_quotes(member.key), suggestion(key, known)));
  }
}

}  // namespace qs::formats
