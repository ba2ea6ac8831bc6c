#include "quarterstitch/formats/key_facts.hpp"

#include <array>
#include <string>
#include <variant>
#include <vector>

#include "parts/parts.hpp"
#include "quarterstitch/formats/feel_file.hpp"
#include "room_keys.hpp"

namespace qs::formats {
namespace {

/// In the order of `Slot`.
constexpr std::array<ValueKind, std::variant_size_v<Slot>> slot_kinds{
    ValueKind::text, ValueKind::number, ValueKind::number, ValueKind::number, ValueKind::direction, ValueKind::vector,
    ValueKind::cell, ValueKind::area,   ValueKind::cells,  ValueKind::tiles,  ValueKind::parts};

std::vector<KeyFacts> facts_of(const std::vector<Key>& keys) {
  std::vector<KeyFacts> facts;
  for (const Key& key : keys) {
    const bool is_required = key.need == Need::required;
    facts.push_back({key.name, key.description, slot_kinds.at(key.slot.index()), is_required,
                     is_required ? Json{} : value_of(key)});
  }
  return facts;
}

}  // namespace

const std::vector<KeyFacts>& room_key_facts() {
  static const std::vector<KeyFacts> facts = [] {
    world::Plan fresh;
    std::string feel(default_feel);
    return facts_of(room_keys(fresh, feel));
  }();
  return facts;
}

const std::vector<PartFacts>& part_facts() {
  static const std::vector<PartFacts> facts = [] {
    std::vector<PartFacts> all;
    for_each_part_type([&](const PartFormat& format, const PartEntry& entry) {
      all.push_back({entry.type, entry.description, format.is_single, facts_of(entry.keys)});
    });
    return all;
  }();
  return facts;
}

}  // namespace qs::formats
