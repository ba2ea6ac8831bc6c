#pragma once

#include <array>
#include <set>
#include <string>
#include <string_view>

#include "quarterstitch/game/context.hpp"
#include "quarterstitch/game/screen.hpp"
#include "quarterstitch/generator/calendar.hpp"

// The room of each day.

namespace qs::game {

using generator::Day;

inline constexpr auto weekday_names =
    std::to_array<std::string_view>({"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"});
inline constexpr auto month_names =
    std::to_array<std::string_view>({"January", "February", "March", "April", "May", "June", "July", "August",
                                     "September", "October", "November", "December"});

/// In days.
struct Streaks {
  int current = 0;  ///< It lasts until a whole day has been missed. Days that a clock set back has yet to reach count.
  int longest = 0;

  friend bool operator==(Streaks, Streaks) = default;
};

/// From `storage::Progress::days`.
Streaks streaks_of(const std::set<std::string>& days, Day today);

/// "Friday 1 January 2027"
std::string long_text_of(Day day);

/// What its records go by.
std::filesystem::path file_of(const Context& context, Day day);

/// Nothing unless it is playing a day's room.
std::optional<Day> day_of(const Run& run);

/// Plays the room that the day has had, or else makes it and keeps it.
Transition start_day(Context& context, Day day);

/// Nothing until it has been played.
std::optional<generator::MadeRoom> room_of(const Context& context, Day day);

/// Puts one line on the clipboard: its stars and best time, and a code of its room with that run.
Transition copy_result(Context& context, Day day, const generator::MadeRoom& room);

/// A month at a time. It opens on `focus`, or else on today.
ScreenPtr calendar_screen(Context& context, std::optional<Day> focus = {});

}  // namespace qs::game
