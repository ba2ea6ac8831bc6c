#include "quarterstitch/game/room_list.hpp"

namespace qs::game {

RoomList rooms_of(const formats::Chapter& chapter) {
  RoomList rooms;
  rooms.reserve(chapter.rooms.size());
  for (const std::filesystem::path& room : chapter.rooms) rooms.push_back({room, chapter.music});
  return rooms;
}

RoomList rooms_of(const formats::Campaign& campaign) {
  RoomList all;
  for (const formats::Chapter& chapter : campaign.chapters) {
    const RoomList rooms = rooms_of(chapter);
    all.insert(all.end(), rooms.begin(), rooms.end());
  }
  return all;
}

Place place_in(const formats::Campaign& campaign, std::size_t index) {
  Place place{.room = index};
  while (place.room >= campaign.chapters.at(place.chapter).rooms.size())
    place.room -= campaign.chapters[place.chapter++].rooms.size();
  return place;
}

}  // namespace qs::game
