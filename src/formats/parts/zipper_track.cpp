#include "room_draft.hpp"

namespace qs::formats {
namespace {

constexpr KeySpec stops_key{"stops", ValueType::points, {1, world::max_zipper_stops}, /*required=*/true};
constexpr KeySpec radius_key{"radius", ValueType::number, {0, 1000}};

void read_zipper_track(Object& keys, RoomDraft& room) {
  world::ZipperTrack track;
  std::vector<std::size_t> places;
  for (const Field& item : field_for(keys, stops_key).items(1, world::max_zipper_stops)) {
    const std::optional<world::Cell> stop = read_point(item, room);
    if (!stop) continue;
    track.stops.push_back(*stop);
    places.push_back(item.json().offset);
  }
  read_number(keys, radius_key, track.radius);

  if (room.track_place) {
    return room.source.error(keys.offset(), "a room has only one zipper_track, and there is one already on line " +
                                                std::to_string(room.source.line_at(*room.track_place)));
  }
  room.track_place = keys.offset();
  room.plan.track = std::move(track);
  room.stop_places = std::move(places);
}

}  // namespace

PartReader zipper_track_reader() { return {{"zipper_track", {stops_key, radius_key}}, read_zipper_track}; }

}  // namespace qs::formats
