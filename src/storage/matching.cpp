#include "matching.hpp"

#include <algorithm>
#include <array>

namespace qs::storage {
namespace {

using Record = Records::value_type;

bool is_at_home(const Record& record, const Sighting& room) {
  return place_of(record) == room.place || (!room.stem.empty() && place_of(record) == room.stem);
}

/// A room that cannot be read may be in the middle of an edit, so it holds on to its record.
bool has_stayed(const Record& record, const Sighting& room) {
  return room.likeness ? is_at_home(record, room) && knows(record.second, *room.likeness)
                       : place_of(record) == room.place;
}

bool has_moved(const Record& record, const Sighting& room) {
  return room.likeness && knows(record.second, *room.likeness);
}

bool has_moved_with_its_title(const Record& record, const Sighting& room) {
  return has_moved(record, room) && record.second.seen && record.second.seen->title == room.likeness->title;
}

/// A campaign's room may be redrawn from scratch, and is still the one that the player has earned.
bool was_edited(const Record& record, const Sighting& room) {
  const std::optional<Likeness>& seen = record.second.seen;
  if (!is_at_home(record, room)) return false;
  if (!seen || !room.likeness) return true;
  const bool goes_by_title = !is_path(room.place) && !seen->title.empty();
  return seen->title == room.likeness->title && (goes_by_title || have_like_tiles(*seen, *room.likeness));
}

bool has_moved_and_was_edited(const Record& record, const Sighting& room) {
  return room.likeness && may_own(record.second, *room.likeness);
}

/// Strongest first.
constexpr std::array claims{has_stayed, has_moved_with_its_title, has_moved, was_edited, has_moved_and_was_edited};

/// A room that moved, and left a look-alike in its place, cannot be told from a copy made before an edit.
bool is_sure(const Record& record, const Sighting& room, std::span<const Sighting> rooms) {
  if (!has_moved(record, room)) return false;
  return is_at_home(record, room) || std::ranges::none_of(rooms, [&](const Sighting& other) {
           return record.second.seen && was_edited(record, other);
         });
}

}  // namespace

const std::string& place_of(const Record& record) {
  return record.second.seen ? record.second.seen->place : record.first;
}

/// By the spelling of any system, since a save may have come from another.
bool is_path(const std::string& place) {
  return place.starts_with("./") || place.starts_with('/') || place.find(":/") == 1;
}

bool knows(const RoomRecord& record, const Likeness& room) {
  return (record.seen && record.seen->fingerprint == room.fingerprint) || record.best_in(room.fingerprint) != nullptr;
}

bool may_own(const RoomRecord& record, const Likeness& room) {
  const bool has_its_title = record.seen && !room.title.empty() && record.seen->title == room.title;
  return knows(record, room) || (has_its_title && have_like_tiles(*record.seen, room));
}

std::vector<Match> match(const Records& records, std::span<const Sighting> rooms) {
  std::vector<Match> matches(rooms.size());
  std::vector<const Record*> free;
  for (const Record& record : records) {
    if (!rooms.empty() && is_path(place_of(record)) == is_path(rooms.front().place)) free.push_back(&record);
  }
  for (const auto claim : claims) {
    for (std::size_t index = 0; index < rooms.size(); ++index) {
      if (!matches[index].key.empty()) continue;
      const auto found = std::ranges::find_if(free, [&](const Record* record) { return claim(*record, rooms[index]); });
      if (found == free.end()) continue;
      matches[index] = {(*found)->first, is_sure(**found, rooms[index], rooms)};
      free.erase(found);
    }
  }
  return matches;
}

}  // namespace qs::storage
