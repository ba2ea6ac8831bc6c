#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "quarterstitch/world/geometry.hpp"
#include "quarterstitch/world/tile.hpp"

namespace qs::world {

class Part;

/// One member of one of a plan's parts: the `area` of its second zone, say.
struct PartPlace {
  const Part* kind = nullptr;
  int index = 0;            ///< Among those of its kind.
  std::string_view member;  ///< Which is also its key in a file.
  int item = 0;             ///< In a member that is a list.
};

/// A way in which a plan breaks the rules, or surely does not do what its author meant.
struct Problem {
  enum class Kind : std::uint8_t {
    no_jump,           ///< The feel has a medium without one.
    missing,           ///< There is no `tile`: the start or the zipper.
    extra,             ///< A second `tile`. The first is at `other`.
    too_many,          ///< There are `count` of `tile`; this one is past the `limit`. Pincushions count as weights.
    off_grid,          ///< A part is, or starts, at `other`.
    ends_off_grid,     ///< A part's area ends at `other`.
    floorless_flower,  ///< It has no cloth beside it.
    no_weight,         ///< There are `count` pads, and nothing to press them.
    walled_off,        ///< Cloth keeps the runner, or every weight, from the `tile` at `other`.
    behind_gate,       ///< So does a gate, which would open only after this pad was pressed.
    // The rest are only warnings.
    loose_needles,  ///< They have nothing solid at their base, `other`.
    idle_spool,     ///< Turning is free.
    idle_gate,      ///< There is no pad.
    lost_thimble,   ///< Cloth keeps the runner from it, at `other`.
    unsafe,         ///< A runner that stands still at this `tile` unravels after `count` ticks.
    untried,        ///< From this flower on, there was no time to look for that.
  };

  Kind kind = Kind::missing;
  Tile tile = Tile::air;
  std::optional<Cell> cell{};       ///< Where it is, if in a tile.
  std::optional<PartPlace> part{};  ///< Where it is, if in a part. With neither, it is in the whole plan.
  Cell other{};
  Vec2 points{};  ///< Of needles.
  int count = 0;
  int limit = 0;

  bool is_error() const { return kind < Kind::loose_needles; }
  bool is_out_of_reach() const { return kind == Kind::walled_off || kind == Kind::behind_gate; }
};

}  // namespace qs::world
