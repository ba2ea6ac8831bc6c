#include <fmt/core.h>

#include <algorithm>

#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/world/check.hpp"
#include "room_draft.hpp"

namespace qs::formats {

namespace {

using world::Problem;

std::string too_many_sentence(const Problem& problem) {
  switch (problem.tile) {
    case world::Tile::button:
      return fmt::format("the room has {} buttons; the limit is {}", problem.count, problem.limit);
    case world::Tile::patch:
      return fmt::format("the room has {} tacked patches; the limit is {}", problem.count, problem.limit);
    default:
      return fmt::format("the room has {} moving bodies (weights and pincushions); the limit is {}", problem.count,
                         problem.limit);
  }
}

std::string walled_off_sentence(const Problem& problem) {
  const std::string cell = cell_text(problem.other);
  if (problem.part) return fmt::format("the zipper's last stop at {} is walled off from the start by cloth", cell);
  if (problem.tile == world::Tile::pad)
    return fmt::format("the pad at {} is walled off from every weight by cloth", cell);
  return fmt::format("the {} at {} is walled off from the start by cloth", kind_of(problem.tile).name, cell);
}

std::string loose_needles_sentence(const Problem& problem) {
  const std::string_view way = physics::direction_name(problem.points);
  const std::string base = cell_text(problem.other);
  return problem.part
             ? fmt::format("these pop-up needles point {}, but have nothing solid at their base, {}", way, base)
             : fmt::format("these needles point {}, but have nothing solid at their base, {}", way, base);
}

std::string sentence_for(const Problem& problem, const world::Plan& plan) {
  using enum Problem::Kind;
  const world::TileKind& tile = kind_of(problem.tile);
  const std::string other = cell_text(problem.other);
  const std::string corner = cell_text(world::Cell{plan.tiles.columns() - 1, plan.tiles.rows() - 1});
  switch (problem.kind) {
    case no_jump: return "the room's feel has no jump";
    case missing: return fmt::format("the room has no {}; mark one with '{}'", tile.name, tile.symbol);
    case extra: return fmt::format("a room has only one {}, and there is one already at {}", tile.name, other);
    case too_many: return too_many_sentence(problem);
    case off_grid: return fmt::format("{} is off the grid, which runs from [0, 0] to {}", other, corner);
    case ends_off_grid:
      return fmt::format("this area ends at {}, off the grid, which runs from [0, 0] to {}", other, corner);
    case floorless_flower:
      return fmt::format("the flower at {} has no cloth beside it for the runner to stand on",
                         cell_text(problem.cell.value()));
    case no_weight:
      return counted(problem.count, "the room has {} pad, but no weight to press a pad; mark one with 'W'",
                     "the room has {} pads, but no weight to press a pad; mark one with 'W'");
    case walled_off:
    case lost_thimble: return walled_off_sentence(problem);
    case behind_gate:
      return fmt::format("the pad at {} is walled off from every weight by a gate, which opens only after the last pad",
                         other);
    case loose_needles: return loose_needles_sentence(problem);
    case idle_spool: return "a spool does nothing while turning is free; give the room a budget with 'turns'";
    case idle_gate: return "a gate is always open in a room with no pad; mark one with '_'";
    case unsafe:
      return fmt::format("a runner that stands still at this {} unravels after {} s", tile.name,
                         seconds_text(problem.count));
    case untried: break;
  }
  return "there are too many flowers to try them all; from here on, one may be unsafe";
}

/// Whether it may only come of a mistake in the text, which has its own error. An unknown tile might have been cloth.
bool is_in_doubt(const Problem& problem, const RoomDraft& room) {
  const auto was_unreadable = [&](world::Cell cell) { return room.places.contains(cell) && !room.places[cell]; };
  const auto has_unreadable = [&](world::Vec2 side) { return was_unreadable(neighbour(problem.cell.value(), side)); };
  switch (problem.kind) {
    case Problem::Kind::no_jump: return room.source.failed();
    case Problem::Kind::loose_needles: return was_unreadable(problem.other);
    case Problem::Kind::floorless_flower: return std::ranges::any_of(physics::directions, has_unreadable);
    case Problem::Kind::idle_spool: return room.has_turns;
    case Problem::Kind::walled_off: return problem.tile == world::Tile::zipper && room.has_faulty_part;
    default: return false;
  }
}

std::size_t place_of(const Problem& problem, const RoomDraft& room) {
  if (problem.cell) return room.places[*problem.cell].value();
  if (!problem.part) return room.tiles_place;
  const auto& [kind, index, member, item] = *problem.part;
  const auto written = room.members.find({kind, index, member});
  if (written == room.members.end()) return room.tiles_place;
  const Json& value = *written->second;
  const bool has_items = item < std::ssize(value.children) && value.children[item].kind == Json::Kind::list;
  return has_items ? value.children[item].offset : value.offset;
}

}  // namespace

bool report_problems(RoomDraft& room, Purpose purpose) {
  if (room.plan.tiles.rows() == 0) return false;
  const bool is_quick = purpose == Purpose::play || room.has_faulty_part;
  const bool has_cells = room.plan.tiles.columns() > 0;
  bool has_other_error = room.source.failed();
  for (const Problem& problem : check(room.plan, is_quick ? world::Scrutiny::quick : world::Scrutiny::thorough)) {
    if (is_in_doubt(problem, room)) continue;
    const std::string sentence = sentence_for(problem, room.plan);
    const bool is_error = problem.kind == Problem::Kind::behind_gate ? purpose == Purpose::judge : problem.is_error();
    room.flaws.push_back({is_error ? Severity::error : Severity::warning,
                          problem.part && has_cells ? nearest_in(room.plan.tiles.area(), problem.other) : problem.cell,
                          sentence, problem});
    if (is_error) {
      room.source.error(place_of(problem, room), sentence);
      has_other_error = has_other_error || !problem.is_out_of_reach();
    } else {
      room.source.warning(place_of(problem, room), sentence);
    }
  }
  return room.source.failed() && !has_other_error;
}

}  // namespace qs::formats
