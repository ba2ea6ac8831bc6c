#pragma once

#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/game/speedrun.hpp"

// What the screens of a speedrun hand to each other.
namespace qs::game {

/// What is run: one chapter, or with none the whole game.
struct Course {
  std::optional<std::size_t> chapter;

  std::string title(const formats::Campaign& campaign) const {
    return chapter ? campaign.chapters.at(*chapter).title : "The whole game";
  }

  std::vector<std::filesystem::path> rooms(const formats::Campaign& campaign) const {
    return chapter ? campaign.chapters.at(*chapter).rooms : campaign.rooms();
  }
};

struct Attempt {
  Course course;
  SpeedrunClock clock;
  Return leave;  ///< To the list of courses.
};

constexpr std::uint32_t ink_of_gap(physics::Ticks gap) {
  constexpr std::uint32_t ahead = 0x1f6f67;
  constexpr std::uint32_t behind = 0xb23a32;
  return gap > 0 ? behind : ahead;
}

/// Null, after a toast, if the course has no sound room.
Successor start_speedrun(Context& context, Course course, Return leave, Time now);

/// Carries on from where the attempt is.
Successor speedrun_play_screen(Context& context, Attempt attempt, Time now);

Successor speedrun_pause_screen(Context& context, Attempt attempt);

/// Records the finished attempt, and shows its splits.
Successor speedrun_result_screen(Context& context, Attempt attempt);

}  // namespace qs::game
