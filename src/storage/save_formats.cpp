#include "save_formats.hpp"

#include "quarterstitch/formats/text.hpp"

namespace qs::storage {
namespace {

using formats::Json;

Json& member_at(Json& object, std::string_view key) {
  Json* found = nullptr;
  for (Json& member : object.children) {
    if (formats::lower_case(formats::trimmed(member.key)) != key) continue;
    if (found == nullptr || member.kind != Json::Kind::null) found = &member;  // A null may have a twin that is not.
  }
  return found != nullptr ? *found : object.add(key, {}).children.back();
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
