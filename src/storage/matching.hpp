#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "quarterstitch/storage/progress.hpp"
#include "quarterstitch/storage/sighting.hpp"

// Which record is which room's.

namespace qs::storage {

using Records = decltype(Progress::rooms);

/// Where the record's room was last seen.
const std::string& place_of(const Records::value_type& record);

/// Whether it is the place of a room outside the campaign.
bool is_path(const std::string& place);

/// Whether the record has been made, or added to, in this very version of a room.
bool knows(const RoomRecord& record, const Likeness& room);

/// Whether the room could be the record's, wherever it is.
bool may_own(const RoomRecord& record, const Likeness& room);

struct Match {
  std::string key;  ///< Empty if the room has no record.
  bool is_sure = false;
};

/// For each of `rooms`, which are all of the campaign or all outside it. No record goes to two.
std::vector<Match> match(const Records& records, std::span<const Sighting> rooms);

}  // namespace qs::storage
