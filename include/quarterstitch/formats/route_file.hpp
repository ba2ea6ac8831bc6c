#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "quarterstitch/formats/file_finder.hpp"
#include "quarterstitch/formats/source.hpp"
#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/route.hpp"

namespace qs::formats {

inline constexpr int route_version = 1;
inline constexpr std::size_t max_route_size = 16 * mebibyte;

Loaded<world::Route> read_route(Source source);
Loaded<world::Route> load_route(const std::filesystem::path& path);

/// Text that reads back as the same route.
std::string write_route(const world::Route& route);

/// A tick's time with three decimals, which is exact.
std::string seconds_text(physics::Ticks ticks);

/// What a route beside a room is there to show.
enum class ProofOf : std::uint8_t {
  clear,    ///< `NAME.route`
  thimble,  ///< `NAME.thimble.route`
  ghost,    ///< `NAME.ghost.route`: a friend's run, to race.
};

inline constexpr std::array all_proofs{ProofOf::clear, ProofOf::thimble, ProofOf::ghost};

/// What takes the place of a room's `.json`.
constexpr std::string_view suffix_of(ProofOf what) {
  return std::array{".route", ".thimble.route", ".ghost.route"}.at(static_cast<std::size_t>(what));
}

/// Where a room's proof is kept: beside `NAME.json`, in whatever case it has. For a linked room with no
/// proof of its own, that of its target. One `finder` makes it quick for many rooms.
std::filesystem::path proof_path(const std::filesystem::path& room, FileFinder& finder, ProofOf what = ProofOf::clear);
std::filesystem::path proof_path(const std::filesystem::path& room, ProofOf what = ProofOf::clear);

/// The route beside a room's file, if it is there and clears the room.
std::optional<world::Route> clearing_route(const std::filesystem::path& file, const world::Room& room,
                                           ProofOf what = ProofOf::clear);

}  // namespace qs::formats
