#include "quarterstitch/game/guide.hpp"

#include <algorithm>

#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/formats/route_file.hpp"

namespace qs::game {

std::set<std::string_view> features_of(const world::Plan& plan) {
  std::set<std::string_view> features = parts_in(plan);
  features.erase("sign");
  for (const world::TileKind& kind : world::tile_kinds) {
    if (kind.tile <= world::Tile::needles_right) features.erase(kind.name);
  }
  return features;
}

std::vector<GuidePage> guide_pages(const Context& context, const world::Plan* playing) {
  std::set<std::string_view> met;
  if (playing != nullptr) met.merge(features_of(*playing));
  for (const std::filesystem::path& room : context.campaign.rooms()) {
    const std::optional<world::Plan> plan =
        context.profile.is_open(room) ? formats::skim_room(room, context.data) : std::nullopt;
    if (plan) met.merge(features_of(*plan));
  }

  std::vector<GuidePage> pages;
  for (const std::filesystem::path& file : value_or_throw(formats::scan_rooms(context.data.assets() / "guide"))) {
    world::Plan plan = value_or_throw(formats::load_room(file, context.data, formats::Purpose::play));
    const std::set<std::string_view> shown = features_of(plan);
    if (!shown.empty() && std::ranges::find_first_of(shown, met) == shown.end()) continue;
    pages.push_back({std::make_shared<const world::Room>(std::move(plan)),
                     value_or_throw(formats::load_route(formats::proof_path(file)))});
  }
  return pages;
}

}  // namespace qs::game
