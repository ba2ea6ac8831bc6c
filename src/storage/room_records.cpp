#include "quarterstitch/storage/room_records.hpp"

#include <algorithm>
#include <set>

#include "matching.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/platform/files.hpp"

namespace qs::storage {
namespace {

namespace fs = std::filesystem;

fs::path resolved(const fs::path& path) {
  std::error_code error;
  const fs::path real = platform::real_path(path, error);
  return error ? fs::absolute(path, error).lexically_normal() : real;
}

/// JSON holds only UTF-8, so a name's stray bytes are spelled out.
std::string as_utf8(const fs::path& path) {
  const std::string whole = path.generic_string();
  std::string text;
  for (std::string_view name = whole; !name.empty();) {
    const Character next = first_character(name);
    text += next.valid ? std::string(name.substr(0, next.size)) : '\\' + std::to_string(unsigned{next.code});
    name.remove_prefix(next.size);
  }
  return text;
}

/// The stem, after as many of its folders as tell it from its namesakes.
fs::path place_among(const fs::path& room, const std::vector<fs::path>& namesakes) {
  fs::path place = room.stem();
  std::vector<fs::path> rivals = namesakes;
  std::erase(rivals, room);
  for (fs::path folder = room.parent_path(); !rivals.empty() && folder.has_filename(); folder = folder.parent_path()) {
    place = folder.filename() / place;
    for (fs::path& rival : rivals) rival = rival.parent_path();
    std::erase_if(rivals, [&](const fs::path& rival) { return rival.filename() != folder.filename(); });
  }
  return place;
}

}  // namespace

RoomRecords::RoomRecords(Store& store, const std::vector<Path>& campaign, formats::DataFolder data)
    : store_(store), data_(std::move(data)), folder_(store.folder().empty() ? Path() : resolved(store.folder())) {
  std::map<Path, std::vector<Path>> by_stem;
  for (const Path& room : campaign) {
    const Path& file = resolved_[room] = resolved(room);
    if (!rooms_.try_emplace(file, Known{{room}}).second) continue;
    campaign_.push_back(file);
    by_stem[room.stem()].push_back(room.lexically_normal());
  }
  const bool has_begun =
      std::ranges::any_of(store_.progress().rooms, [](const auto& record) { return !is_path(place_of(record)); });
  for (const Path& file : campaign_) {
    Sighting& room = rooms_.at(file).sighting;
    room.place = as_utf8(place_among(room.file.lexically_normal(), by_stem.at(room.file.stem())));
    room.stem = as_utf8(room.file.stem());
    if (has_begun) read(room);
  }
  match_campaign();
}

void RoomRecords::notice(const Path& room, const world::Plan& plan) {
  resolved_.erase(room);  // A link may lead elsewhere by now.
  Known& entry = entry_for(room);
  entry.sighting.has_thimble = !cells_with(plan, {world::Tile::thimble}).empty();
  Likeness now = likeness_of(entry.sighting.place, entry.sighting.file, plan);
  const bool is_outside = is_path(now.place);
  if (!is_outside && entry.sighting.likeness == now) return;
  entry.sighting.likeness = std::move(now);
  if (!is_outside) return match_campaign();
  match_outside(entry);
  note_if_sure(entry);
}

const RoomRecord& RoomRecords::find(const Path& room) const {
  static const RoomRecord unplayed;
  const std::string& key = known(room).key;
  return key.empty() ? unplayed : store_.progress().rooms.at(key);
}

bool RoomRecords::has_thimble(const Path& room) const {
  Sighting& sighting = known(room).sighting;
  if (!sighting.likeness) read(sighting);
  return sighting.has_thimble;
}

RoomRecord& RoomRecords::claim(const Path& room) {
  Known& entry = known(room);
  if (!entry.sighting.likeness) read(entry.sighting);
  entry.key = key_of(room);
  RoomRecord& record = store_.progress().rooms[entry.key];
  if (entry.sighting.likeness) record.seen = entry.sighting.likeness;
  if (!record.seen && entry.key != entry.sighting.place) record.seen = Likeness{entry.sighting.place};
  return record;
}

std::string RoomRecords::key_of(const Path& room) const {
  const Known& entry = known(room);
  if (!entry.key.empty()) return entry.key;
  std::string key = entry.sighting.place;
  for (int number = 2; store_.progress().rooms.contains(key); ++number) {
    key = entry.sighting.place + " (" + std::to_string(number) + ')';
  }
  return key;
}

RoomRecords::Known& RoomRecords::entry_for(const Path& room) const {
  const auto [spelling, is_new] = resolved_.try_emplace(room);
  if (is_new) spelling->second = resolved(room);
  const auto found = rooms_.find(spelling->second);
  return found != rooms_.end() ? found->second : rooms_[spelling->second] = {sighting_outside(spelling->second)};
}

RoomRecords::Known& RoomRecords::known(const Path& room) const {
  const std::size_t count = rooms_.size();
  Known& entry = entry_for(room);
  if (rooms_.size() == count) return entry;
  read(entry.sighting);
  match_outside(entry);
  return entry;
}

/// A place inside the save folder is relative to it, so that the folder can be moved.
Sighting RoomRecords::sighting_outside(const Path& file) const {
  const Path inside = folder_.empty() ? Path() : file.lexically_relative(folder_);
  const bool is_inside = !inside.empty() && *inside.begin() != "..";
  return {file, as_utf8(is_inside ? "." / inside : file)};
}

void RoomRecords::read(Sighting& room) const {
  const auto plan = formats::skim_room(room.file, data_);
  if (!plan) return;
  room.likeness = likeness_of(room.place, room.file, *plan);
  room.has_thimble = !cells_with(*plan, {world::Tile::thimble}).empty();
}

/// The room, and the others that may have a better claim to a record that it could have. Only those are read, so that a
/// folder of any size opens at once.
std::vector<Sighting> RoomRecords::with_rivals(const Sighting& room) const {
  const Records& records = store_.progress().rooms;
  std::vector<Sighting> rooms{room};
  std::set<Path> rivals;
  std::set<std::uintmax_t> sizes;  // Of the rooms that may have gone anywhere; 0 where that is not known.
  std::error_code unknown;
  for (const auto& record : records) {
    const std::string& place = place_of(record);
    const std::uintmax_t size = record.second.seen ? record.second.seen->bytes : 0;
    if (place == room.place && (!room.likeness || knows(record.second, *room.likeness))) return rooms;
    if (place == room.place) {
      sizes.insert(size);
    } else if (is_path(place) && room.likeness && may_own(record.second, *room.likeness)) {
      const Path home = (folder_ / place).lexically_normal();
      rivals.insert(home);
      if (size != 0 && fs::file_size(home, unknown) != size) sizes.insert(size);
    }
  }

  const auto consider = [&](const Path& file) {
    std::error_code gone;
    if (sizes.contains(0) || sizes.contains(fs::file_size(file, gone))) rivals.insert(resolved(file));
  };
  if (!sizes.empty()) {
    for (const Path& file : formats::scan_rooms(folder_ / "rooms").value.value_or(std::vector<Path>{})) consider(file);
    for (fs::directory_iterator file(room.file.parent_path(), unknown); !unknown && file != end(file);
         file.increment(unknown)) {
      if (formats::is_room_file(*file)) consider(*file);
    }
  }
  for (const Path& file : rivals) {
    if (file != room.file && fs::exists(file, unknown)) read(rooms.emplace_back(sighting_outside(file)));
  }
  return rooms;
}

void RoomRecords::match_outside(Known& room) const {
  Match found = match(store_.progress().rooms, with_rivals(room.sighting)).front();
  room.key = std::move(found.key);
  room.is_sure = found.is_sure;
}

void RoomRecords::match_campaign() {
  std::vector<Sighting> rooms;
  for (const Path& file : campaign_) rooms.push_back(rooms_.at(file).sighting);
  std::vector<Match> matches = match(store_.progress().rooms, rooms);
  for (std::size_t index = 0; index < campaign_.size(); ++index) {
    Known& room = rooms_.at(campaign_[index]);
    room.key = std::move(matches[index].key);
    room.is_sure = matches[index].is_sure;
    note_if_sure(room);
  }
}

void RoomRecords::note_if_sure(const Known& room) {
  if (room.is_sure) store_.progress().rooms.at(room.key).seen = room.sighting.likeness;
}

}  // namespace qs::storage
