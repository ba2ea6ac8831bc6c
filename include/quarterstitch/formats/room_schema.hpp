#pragma once

#include <vector>

#include "quarterstitch/formats/fields.hpp"

// What a room file may hold, listed from the same tables that read it.
namespace qs::formats {

enum class ValueType : std::uint8_t {
  text,
  number,
  integer,
  direction,  ///< down, left, up or right
  point,      ///< [column, row]
  points,     ///< A list of points.
  area,       ///< [column, row, width, height]
  vector,     ///< [x, y]
  rows,       ///< A list of strings.
  parts,      ///< A list of objects, each with a `type`.
};

struct KeySpec {
  std::string_view name;
  ValueType type = ValueType::text;
  Range range = {};  ///< Of a number, of each number in a vector, or of the length of a list of points.
  bool required = false;
};

struct PartSpec {
  std::string_view type;
  std::vector<KeySpec> keys;  ///< Besides `type`.
};

std::vector<KeySpec> room_keys();
std::vector<PartSpec> part_specs();

}  // namespace qs::formats
