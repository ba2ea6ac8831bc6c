#pragma once

#include <cstddef>

#include "quarterstitch/game/context.hpp"
#include "quarterstitch/game/screen.hpp"
#include "quarterstitch/game/screen_menu.hpp"

// The story's scenes. Any key, button or click skips one. When it ends or is skipped it returns `then()`, which
// should take it off the stack. Chapters are counted from 0.

namespace qs::game {

/// A scene cannot be skipped so soon, or it would be lost to the keys that led to it.
inline constexpr Time unskippable_time = std::chrono::seconds{1};

// What the profile knows these two by, once they have been shown.
inline constexpr const char* opening_name = "opening";
inline constexpr const char* homecoming_name = "homecoming";

/// The zipper runs off, and the quilt comes apart.
ScreenPtr opening_screen(Context& context, Deed then);

/// A chapter's patch is sewn into the quilt, or only pinned there if the chapter has skipped rooms.
ScreenPtr sewing_screen(Context& context, std::size_t chapter, Deed then);

/// From that chapter's patch the view draws back to the whole quilt, and the zipper comes home.
ScreenPtr homecoming_screen(Context& context, std::size_t chapter, Deed then);

}  // namespace qs::game
