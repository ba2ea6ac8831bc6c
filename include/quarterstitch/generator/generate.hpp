#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string_view>

#include "quarterstitch/generator/ideas.hpp"
#include "quarterstitch/generator/layout.hpp"
#include "quarterstitch/jobs/workers.hpp"
#include "quarterstitch/world/plan.hpp"
#include "quarterstitch/world/route.hpp"

namespace qs::generator {

inline constexpr int easiest = 1;
inline constexpr int hardest = 5;

/// Every proof has at least this much.
inline constexpr double least_slack = 0.5;

/// All that has a say in what room is made.
struct Order {
  std::uint32_t seed = 0;
  int difficulty = easiest;
  std::optional<Idea> idea{};  ///< Without one, the seed chooses.

  friend bool operator==(const Order&, const Order&) = default;
};

struct MadeRoom {
  world::Plan plan;
  world::Route proof;
  world::Route thimble_proof;
  Idea idea = Idea::seams;
  Family family = Family::beads;

  friend bool operator==(const MadeRoom&, const MadeRoom&) = default;
};

/// In the order in which a sketch goes through them. One that fails is dropped for the next.
enum class Stage : std::uint8_t { touring, hiding, lining, cheating, rating };

constexpr std::string_view doing(Stage stage) {
  constexpr auto words =
      std::to_array<std::string_view>({"cutting the cloth, and finding a way through", "hiding the thimble",
                                       "setting the needles", "looking for short cuts", "trying it on"});
  return words[static_cast<std::size_t>(stage)];
}

struct Progress {
  int sketch = 0;  ///< How many have been dropped.
  Stage stage = Stage::touring;
};

/// None of it changes the room.
struct Workshop {
  jobs::Workers* helpers = nullptr;  ///< With none, the calling thread does it all.
  std::stop_token stop{};
  std::function<void(Progress)> on_progress{};  ///< Called on the calling thread only.
};

/// The same order gives the same room on any machine. There is none only if it was told to stop. Throws
/// `std::invalid_argument` for a difficulty that is out of range.
std::optional<MadeRoom> generate(const Order& order, const Workshop& workshop = {});

}  // namespace qs::generator
