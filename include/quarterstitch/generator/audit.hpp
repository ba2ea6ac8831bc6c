#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "quarterstitch/generator/ideas.hpp"
#include "quarterstitch/solver/seeker.hpp"

// What is asked of a generated room, beyond what `review` asks of any.
namespace qs::generator {

/// How far the generator searches for each kind of cheat.
inline constexpr std::uint64_t cheating_states = 20'000;

/// Whether the runner is using the idea at this moment, or has had to.
bool meets(Idea idea, const world::Room& room, const world::State& state);

/// A clear that never `meets` the idea, if a search of so many states finds one.
std::optional<world::Route> way_round(Idea idea, const solver::Seeker& seeker, std::uint64_t max_states);

/// The same, for a clear that never turns.
std::optional<world::Route> way_without_turning(const solver::Seeker& seeker, std::uint64_t max_states);

/// In steps from cell to cell.
inline constexpr int out_of_the_way = 3;

/// The middle of a chamber: of three by three cells with no cloth, all of them `out_of_the_way` or more from where any
/// of the routes takes the runner.
std::optional<world::Cell> unused_chamber(const world::Room& room, std::span<const world::Route> routes);

}  // namespace qs::generator
