#pragma once

#include <string>
#include <vector>

#include "quarterstitch/game/context.hpp"
#include "quarterstitch/render/story_quilt.hpp"

// How far the player has come in the story. Chapters are counted from 0.

namespace qs::game {

/// For the last scene, and the card that follows it.
inline constexpr const char* homecoming_tune = "homecoming";

/// Sewn once all its rooms are cleared, and pinned once each is cleared or skipped.
render::Fastening fastening_of(const Context& context, std::size_t chapter);

/// If the chapter names no patch, this reads its first room for the theme.
render::QuiltPatch patch_of(const Context& context, std::size_t chapter);

/// One for each chapter.
std::vector<render::QuiltPatch> patches_of(const Context& context);
std::vector<render::QuiltPatch> patches_of(const Context& context, const formats::Campaign& campaign);

/// Its title, or its number if it has none.
std::string chapter_name(const formats::Campaign& campaign, std::size_t chapter);

}  // namespace qs::game
