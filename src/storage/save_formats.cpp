#include "save_formats.hpp"

#include <algorithm>

#include "quarterstitch/base/text.hpp"

namespace qs::storage {
namespace {

using formats::Json;

/// Of a key that is spelled in several ways, only the member that is read stays.
Json& member_at(Json& object, std::string_view key) {
  const auto has_key = [&](const Json& member) { return is_same_word(member.key, key); };
  std::vector<Json>& members = object.children;
  auto found =
      std::ranges::find_if(members, [&](const Json& each) { return has_key(each) && each.kind != Json::Kind::null; });
  if (found == members.end()) found = std::ranges::find_if(members, has_key);
  if (found == members.end()) return object.add(key, {}).children.back();
  members.erase(std::remove_if(found + 1, members.end(), has_key), members.end());
  return *found;
}

}  // namespace

void set(Json& object, std::string_view key, Json value) {
  Json& member = member_at(object, key);
  value.key = member.key;
  member = std::move(value);
}

Json& object_at(Json& object, std::string_view key) {
  Json& member = member_at(object, key);
  member.kind = Json::Kind::object;
  return member;
}

}  // namespace qs::storage
