#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "quarterstitch/formats/fields.hpp"
#include "quarterstitch/formats/json.hpp"

// What the readers' tables say of each key, for programs that edit a room whatever its parts are.

namespace qs::formats {

enum class ValueKind : std::uint8_t { text, number, direction, vector, cell, area, cells, tiles, parts };

struct KeyFacts {
  std::string_view name;
  std::string_view description;
  ValueKind kind = ValueKind::text;
  bool is_required = false;
  Json usual;  ///< What it is if left out. Null for nothing.

  bool is_a_place() const { return kind == ValueKind::cell || kind == ValueKind::area || kind == ValueKind::cells; }
};

struct PartFacts {
  std::string_view type;
  std::string_view description;
  bool is_single = false;      ///< A room has at most one.
  std::vector<KeyFacts> keys;  ///< Besides `type`. The first is a place.
};

const std::vector<KeyFacts>& room_key_facts();

/// One for each type.
const std::vector<PartFacts>& part_facts();

}  // namespace qs::formats
