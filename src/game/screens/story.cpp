#include "screens/story.hpp"

#include <fmt/core.h>

#include "quarterstitch/formats/room_file.hpp"

namespace qs::game {

namespace {

render::Fastening fastening_of(const Context& context, const formats::Chapter& chapter) {
  render::Fastening fastening = render::Fastening::sewn;
  for (const std::filesystem::path& room : chapter.rooms) {
    const storage::RoomRecord& record = context.profile.record(room);
    if (record.stars.cleared) continue;
    if (!record.skipped) return render::Fastening::missing;
    fastening = render::Fastening::pinned;
  }
  return fastening;
}

render::QuiltPatch patch_of(const Context& context, const formats::Chapter& listed) {
  render::QuiltPatch patch{.picture = listed.patch, .fastening = fastening_of(context, listed)};
  if (patch.picture.empty()) {
    patch.theme = formats::skim_room(listed.rooms.front(), context.data).value_or(world::Plan{}).theme;
  }
  return patch;
}

}  // namespace

render::Fastening fastening_of(const Context& context, std::size_t chapter) {
  return fastening_of(context, context.campaign.chapters.at(chapter));
}

render::QuiltPatch patch_of(const Context& context, std::size_t chapter) {
  return patch_of(context, context.campaign.chapters.at(chapter));
}

std::vector<render::QuiltPatch> patches_of(const Context& context, const formats::Campaign& campaign) {
  std::vector<render::QuiltPatch> patches;
  for (const formats::Chapter& chapter : campaign.chapters) patches.push_back(patch_of(context, chapter));
  return patches;
}

std::vector<render::QuiltPatch> patches_of(const Context& context) { return patches_of(context, context.campaign); }

std::string chapter_name(const formats::Campaign& campaign, std::size_t chapter) {
  const std::string& title = campaign.chapters.at(chapter).title;
  return title.empty() ? fmt::format("Chapter {}", chapter + 1) : title;
}

}  // namespace qs::game
