#pragma once

#include <cstdint>

namespace qs::game {

/// All that differs between one way of playing rooms and another.
struct RunRules {
  /// The list that the rooms came from, and that leaving goes back to.
  enum class Origin : std::uint8_t { none, map, my_rooms, courses, calendar, endless };

  enum class AfterClear : std::uint8_t { card, next_room };

  Origin origin = Origin::none;
  AfterClear after_clear = AfterClear::card;
  bool keeps_records = true;
  bool allows_help = true;  ///< The assists in the settings, rewinding, hints, being shown the way, and skipping.

  /// Chapters open with a card, a room that is passed over opens the next, and the ending is the game's.
  bool is_campaign = false;

  bool needs_pointer = false;  ///< The mouse has other work than pausing, so its pointer shows in play.
};

inline constexpr RunRules campaign_rules{.origin = RunRules::Origin::map, .is_campaign = true};

inline constexpr RunRules wrong_side_rules{.origin = RunRules::Origin::map};

inline constexpr RunRules speedrun_rules{
    .origin = RunRules::Origin::courses, .after_clear = RunRules::AfterClear::next_room, .allows_help = false};

/// For a pack or one file, from "My rooms" or dropped on the window.
inline constexpr RunRules own_room_rules{.origin = RunRules::Origin::my_rooms};

inline constexpr RunRules day_rules{.origin = RunRules::Origin::calendar};

inline constexpr RunRules endless_rules{.origin = RunRules::Origin::endless,
                                        .after_clear = RunRules::AfterClear::next_room,
                                        .keeps_records = false,
                                        .allows_help = false};

/// For rooms named on the command line, which their author is still changing.
inline constexpr RunRules draft_rules{.keeps_records = false, .needs_pointer = true};

}  // namespace qs::game
