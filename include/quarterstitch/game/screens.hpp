#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>

#include "quarterstitch/game/context.hpp"
#include "quarterstitch/game/room_list.hpp"
#include "quarterstitch/game/run.hpp"
#include "quarterstitch/game/screen.hpp"

// Every screen. Each has a file in src/game/screens, and in that a namespace for its own measurements.

namespace qs::game {

/// It is at the bottom of the stack, whatever is played.
ScreenPtr title_screen(Context& context);

/// The campaign, a chapter at a time. It opens on `focus`, or by default where Continue goes.
ScreenPtr map_screen(Context& context, const std::filesystem::path& focus = {});

/// The same for a pack.
ScreenPtr map_screen(Context& context, Pack pack, const std::filesystem::path& focus);

/// Names a pack, and orders its rooms. `file` is its `campaign.json`.
ScreenPtr arranging_screen(Context& context, const std::filesystem::path& file);

/// The rooms and packs in the `rooms` folder of the save folder. It opens on `focus`, if that is among them.
ScreenPtr my_rooms_screen(Context& context, const std::filesystem::path& focus = {});

/// Chooses a chapter or the whole game, or a whole pack, to run against the clock.
ScreenPtr speedrun_screen(Context& context, Pack pack = nullptr);

/// Records a finished attempt, and shows its splits.
ScreenPtr speedrun_result_screen(Context& context, const Attempt& attempt);

/// The dolls and trails that stars have opened, to choose from, and the price of the rest.
ScreenPtr wardrobe_screen(Context& context);

/// The player's totals, and every badge.
ScreenPtr badges_screen(Context& context);

/// Each move, and each part met so far, in a small moving picture. `run` is what it was opened over, or null.
ScreenPtr how_to_play_screen(Context& context, Run* run);

ScreenPtr settings_screen(Context& context);
ScreenPtr controls_screen(Context& context);
ScreenPtr credits_screen(Context& context);

/// It owns the run, and stays on the stack for as long as that lasts. The screens below go over it.
ScreenPtr play_screen(Context& context, std::unique_ptr<Run> run);

/// Holds the room for a moment under its chapter's name. Any key plays on, and counts.
ScreenPtr chapter_card_screen(Context& context, Run& run);

enum class Looking : std::uint8_t {
  on_arrival,  ///< For a moment, or until a key, which counts.
  while_held,
  to_plan,  ///< From the pause menu, until any key.
};

/// Holds time, and shows the whole room.
ScreenPtr look_screen(Context& context, Run& run, Looking looking);

ScreenPtr pause_screen(Context& context, Run& run);
ScreenPtr ghost_screen(Context& context, Run& run);
ScreenPtr cleared_screen(Context& context, Run& run);
ScreenPtr ending_screen(Context& context, Run& run);

/// Searches from where the runner is, and has a ghost do the next step, over and over. That counts as an assist.
ScreenPtr hint_screen(Context& context, Run& run);

/// These two play a route with its keys shown, and leave the player's own run as it is. Each gives null, after a toast,
/// where `proof_of` or `ghost_of` gives nothing.
ScreenPtr show_me_screen(Context& context, const Run& run);
ScreenPtr watch_ghost_screen(Context& context, const Run& run);

}  // namespace qs::game
