#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "room_keys.hpp"

namespace qs::formats {

/// One part of a plan, as an item of `parts`.
struct PartEntry {
  std::string_view type;
  std::string_view description;
  std::vector<Key> keys;  ///< Besides `type`. They point into the plan.
};

/// How one kind of part is written. Each has a file of its own.
struct PartFormat {
  const world::Part& rules;
  std::vector<std::string_view> types;

  /// Adds one with its defaults, last of its kind. `type` is a place in `types`.
  void (*add)(world::Plan& plan, std::size_t type);

  PartEntry (*entry)(world::Plan& plan, int index);
  bool is_single = false;
};

PartFormat moth_format();
PartFormat popup_format();
PartFormat sign_format();
PartFormat zipper_track_format();
PartFormat zone_format();

inline constexpr std::array part_formats{moth_format, popup_format, zipper_track_format, sign_format, zone_format};

/// Calls `visit(format, entry)` with a new part of each type.
template <class Visit>
void for_each_part_type(Visit&& visit) {
  for (const auto make_format : part_formats) {
    const PartFormat format = make_format();
    for (std::size_t type = 0; type < format.types.size(); ++type) {
      world::Plan fresh;
      format.add(fresh, type);
      visit(format, format.entry(fresh, 0));
    }
  }
}

}  // namespace qs::formats
