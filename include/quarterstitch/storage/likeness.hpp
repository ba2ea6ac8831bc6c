#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>

#include "quarterstitch/world/plan.hpp"

namespace qs::storage {

/// A short digest of each different row, or column, of a room's tiles.
using LineDigests = std::set<std::uint16_t>;

/// What a record notes of its room, to know it again once it has been moved or edited.
struct Likeness {
  std::string place;  ///< Where it is: see `RoomRecords`.
  std::string title;  ///< Empty if it is only named after its file.
  std::uint64_t fingerprint = 0;
  int bytes = 0;  ///< The size of its file, by which it is looked for among many.
  LineDigests rows;
  LineDigests columns;

  friend bool operator==(const Likeness&, const Likeness&) = default;
};

Likeness likeness_of(std::string place, const std::filesystem::path& file, const world::Plan& plan);

/// Whether more than half of the rows, or of the columns, are the same: then one is likely an edit of the other.
bool have_like_tiles(const Likeness& a, const Likeness& b);

}  // namespace qs::storage
