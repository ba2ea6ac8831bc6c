#include "screens/story.hpp"

#include <fmt/core.h>

#include "quarterstitch/formats/room_file.hpp"

namespace qs::game {

render::Fastening fastening_of(const Context& context, std::size_t chapter) {
  render::Fastening fastening = render::Fastening::sewn;
  for (const std::filesystem::path& room : context.campaign.chapters.at(chapter).rooms) {
    const storage::RoomRecord& record = context.profile.record(room);
    if (record.stars.cleared) continue;
    if (!record.skipped) return render::Fastening::missing;
    fastening = render::Fastening::pinned;
  }
  return fastening;
}

render::QuiltPatch patch_of(const Context& context, std::size_t chapter) {
  const formats::Chapter& listed = context.campaign.chapters.at(chapter);
  render::QuiltPatch patch{.picture = listed.patch, .fastening = fastening_of(context, chapter)};
  if (patch.picture.empty()) {
    patch.theme = formats::skim_room(listed.rooms.front(), context.data).value_or(world::Plan{}).theme;
  }
  return patch;
}

std::vector<render::QuiltPatch> patches_of(const Context& context) {
  std::vector<render::QuiltPatch> patches;
  for (std::size_t chapter = 0; chapter < context.campaign.chapters.size(); ++chapter) {
    patches.push_back(patch_of(context, chapter));
  }
  return patches;
}

std::string chapter_name(const formats::Campaign& campaign, std::size_t chapter) {
  const std::string& title = campaign.chapters.at(chapter).title;
  return title.empty() ? fmt::format("Chapter {}", chapter + 1) : title;
}

}  // namespace qs::game
