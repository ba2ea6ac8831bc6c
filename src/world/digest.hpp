#pragma once

#include <bit>

#include "quarterstitch/world/fuse.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::world {

/// FNV-1a over values, not memory, so that padding and byte order do not show.
class Digest {
 public:
  template <class... Values>
  void add(const Values&... values) {
    (add_one(values), ...);
  }

  std::uint64_t value() const { return value_; }

 private:
  template <class Whole>
  void add_one(Whole whole) {
    const auto bits = static_cast<std::uint64_t>(whole);
    for (int shift = 0; shift < 64; shift += 8) value_ = (value_ ^ ((bits >> shift) & 0xff)) * 0x100000001b3;
  }

  void add_one(double number) { add_one(std::bit_cast<std::uint64_t>(number + 0.0)); }  // Adding 0 makes -0 into 0.
  void add_one(Vec2 v) { add(v.x, v.y); }
  void add_one(Cell cell) { add(cell.column, cell.row); }
  void add_one(const Area& area) { add(area.column, area.row, area.width, area.height); }
  void add_one(Fuse fuse) { add(fuse.ticks()); }
  void add_one(const Haul& haul) { add(haul.buttons, haul.spools, haul.pads); }

  template <class Item>
  void add_one(const std::vector<Item>& items) {
    for (const Item& item : items) add_one(item);
  }

  std::uint64_t value_ = 0xcbf29ce484222325;
};

}  // namespace qs::world
