#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "quarterstitch/formats/data_folder.hpp"
#include "quarterstitch/formats/source.hpp"

namespace qs::formats {

inline constexpr int badges_version = 1;

/// What a badge can ask of a player. docs/badges.md says what each is.
enum class Measure : std::uint8_t {
  turns,  // These are of one clear.
  jumps,
  unravels,
  quick_turns,
  flight_seconds,
  flight_buttons,
  ceiling_seconds,
  ends_upside_down,
  moths_stilled,
  patches_torn,
  par_margin,
  expert_margin,
  turns_saved,
  expert_turns,
  expert_jumps,
  rooms_left,  // These are of all that the player has done.
  stars_left,
  perfect_chapters,
  speedruns,
  own_rooms,
  all_turns,
};

/// In the order of the enum.
inline constexpr auto measure_names = std::to_array<std::string_view>(
    {"turns",          "jumps",           "unravels",         "quick_turns",   "flight_seconds",
     "flight_buttons", "ceiling_seconds", "ends_upside_down", "moths_stilled", "patches_torn",
     "par_margin",     "expert_margin",   "turns_saved",      "expert_turns",  "expert_jumps",
     "rooms_left",     "stars_left",      "perfect_chapters", "speedruns",     "own_rooms",
     "all_turns"});

/// A number for some of the measures.
class Measures {
 public:
  std::optional<double>& operator[](Measure measure) { return values_.at(static_cast<std::size_t>(measure)); }
  std::optional<double> operator[](Measure measure) const { return values_.at(static_cast<std::size_t>(measure)); }

 private:
  std::array<std::optional<double>, measure_names.size()> values_;
};

struct Badge {
  struct Bound {
    Measure measure;
    double value;
    bool is_least;
  };

  std::string name;  ///< As it is saved.
  std::string title;
  std::string feat;           ///< What to do for it, as a sentence.
  std::string emblem;         ///< A drawing's path under `assets/art`, without the `.svg`.
  std::vector<Bound> bounds;  ///< At least one.

  /// A bound on something that was not measured is not met.
  bool is_won_by(const Measures& measures) const;
};

/// Reads a `badges.json`. The emblems must be in its folder, or below it.
Loaded<std::vector<Badge>> read_badges(Source source);
Loaded<std::vector<Badge>> load_badges(const DataFolder& data);

}  // namespace qs::formats
