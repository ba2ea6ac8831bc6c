#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "quarterstitch/formats/json.hpp"
#include "quarterstitch/formats/room_schema.hpp"

// The rooms' schema, for tests that go through every key.

namespace qs::test::schema {

using formats::Json;

/// Down through members of these names. Null if there is none.
inline Json at(const Json& object, std::initializer_list<std::string_view> path) {
  const Json* found = &object;
  for (const std::string_view key : path) {
    const auto member = std::ranges::find(found->children, key, &Json::key);
    if (member == found->children.end()) return {};
    found = &*member;
  }
  return *found;
}

inline Json of_room() {
  formats::Source source({}, formats::room_schema());
  return parse_json(source).value();
}

inline std::vector<Json> of_parts() { return at(of_room(), {"properties", "parts", "items", "oneOf"}).children; }

inline std::string name_of(const Json& part) { return at(part, {"properties", "type", "const"}).string; }

inline std::vector<Json> keys(const Json& object) { return at(object, {"properties"}).children; }

/// Besides `type`.
inline std::vector<Json> required_keys(const Json& part) {
  std::vector<Json> all;
  for (const Json& name : at(part, {"required"}).children) {
    if (name.string != "type") all.push_back(at(part, {"properties", name.string}));
  }
  return all;
}

/// One of JSON's, or of the schema's own definitions.
inline std::string type_of(const Json& key) {
  const std::string reference = at(key, {"$ref"}).string;
  return at(key, {"type"}).string + reference.substr(reference.rfind('/') + 1);
}

}  // namespace qs::test::schema
