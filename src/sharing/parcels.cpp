#include "parcels.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::sharing {

formats::LoadedRoom read_fenced(const std::filesystem::path& file, std::string_view bytes,
                                const std::filesystem::path& fence, const formats::DataFolder& data) {
  formats::Source source(file, bytes);
  source.fence_in(fence);
  return read_room(std::move(source), data, formats::Purpose::play);
}

std::optional<world::Ticks> clearing_time(const world::Plan& plan, const world::Route& route) {
  const world::State end = replay(world::Room(plan), route);
  return end.phase == world::Phase::cleared ? std::optional(end.clock) : std::nullopt;
}

std::optional<world::Ticks> proof_time(const std::filesystem::path& room, const world::Plan& plan) {
  const std::optional<world::Route> proof = formats::load_route(formats::proof_path(room)).value;
  return proof ? clearing_time(plan, *proof) : std::nullopt;
}

std::string campaign_text(const formats::Campaign& campaign, const std::filesystem::path& folder) {
  using formats::Json;
  Json chapters = Json::list();
  for (const formats::Chapter& chapter : campaign.chapters) {
    Json rooms = Json::list();
    for (const std::filesystem::path& room : chapter.rooms)
      rooms.add(Json::of_string(room.lexically_relative(folder).generic_string()));
    chapters.add(Json::object().add("title", Json::of_string(chapter.title)).add("rooms", rooms));
  }
  return write_json(Json::object()
                        .add("version", Json::of_number(formats::campaign_version))
                        .add("title", Json::of_string(campaign.title))
                        .add("chapters", chapters));
}

}  // namespace qs::sharing
