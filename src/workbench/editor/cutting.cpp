#include "editor/cutting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "quarterstitch/base/encoding.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/base/unicode.hpp"
#include "quarterstitch/document/reshape.hpp"
#include "quarterstitch/document/values.hpp"
#include "quarterstitch/world/plan.hpp"

namespace qs::workbench {
namespace {

/// Takes what lies wholly in `from` to lie likewise in a box at `corner`, and loses all else.
document::Mapping moving(const Area& from, Cell corner) {
  return {[=](const Area& area, formats::ValueKind /*kind*/) -> std::optional<Area> {
    if (!contains(from, corner_of(area)) || !contains(from, far_corner_of(area))) return std::nullopt;
    return Area{area.column - from.column + corner.column, area.row - from.row + corner.row, area.width, area.height};
  }};
}

std::optional<formats::Json> moved_part(const formats::Json& part, const Area& from, Cell corner) {
  return document::facts_of(part) != nullptr ? carried(part, moving(from, corner)) : std::nullopt;
}

std::vector<TileEdit> laying(const Tiles& piece, Cell corner) {
  std::vector<TileEdit> edits;
  piece.for_each([&](Cell cell, Tile tile) {
    edits.push_back({{corner.column + cell.column, corner.row + cell.row}, tile});
  });
  return edits;
}

/// The tiles on a line that may have been copied out of JSON. Nothing for a line that is no row.
std::optional<std::string_view> row_on(std::string_view line, bool is_quoted) {
  if (!is_quoted) return trimmed(line).empty() || trimmed(line).starts_with("```") ? std::nullopt : std::optional(line);
  line = trimmed(line.substr(0, line.find("//")));
  if (const std::size_t bracket = line.find('['); bracket != line.npos) line = trimmed(line.substr(bracket + 1));
  if (line.empty() || line.starts_with(']') || line.starts_with("```")) return std::nullopt;
  if (line.starts_with('"')) line.remove_prefix(1);
  return line.substr(0, line.find('"'));
}

}  // namespace

Cutting copy_of(const document::Document& room, const Area& area) {
  const Tiles all = room.tiles().value();
  Cutting cutting{{area.width, area.height}};
  for (const Cell cell : cells_in(area)) cutting.tiles[{cell.column - area.column, cell.row - area.row}] = all[cell];
  for (const formats::Json& part : room.parts()) {
    if (std::optional<formats::Json> inside = moved_part(part, area, {})) cutting.parts.push_back(std::move(*inside));
  }
  return cutting;
}

void clear(document::Document& room, const Area& area) {
  room.in_one_step([&] {
    room.set_tiles(laying({area.width, area.height}, corner_of(area)));
    for (std::size_t part = room.parts().size(); part-- > 0;) {
      if (moved_part(room.parts()[part], area, {})) room.remove_part(part);
    }
  });
}

void sew_in(document::Document& room, const Cutting& cutting, Cell corner) {
  const Tiles tiles = room.tiles().value();
  room.in_one_step([&] {
    room.set_tiles(made_lawful(tiles, laying(cutting.tiles, corner)));
    for (const formats::Json& part : cutting.parts) {
      const formats::Json placed = moved_part(part, cutting.tiles.area(), corner).value();
      const auto is_rival = [&](const formats::Json& own) {
        return document::facts_of(own) == document::facts_of(part);
      };
      const bool is_extra = document::facts_of(part)->is_single && std::ranges::any_of(room.parts(), is_rival);
      if (!is_extra && room.parts().size() < world::max_parts && moved_part(placed, tiles.area(), {}))
        room.add_part(placed);
    }
  });
}

void shift(document::Document& room, const Area& area, Cell corner) {
  std::vector<TileEdit> edits = laying({area.width, area.height}, corner_of(area));
  std::ranges::copy(laying(copy_of(room, area).tiles, corner), std::back_inserter(edits));
  room.in_one_step([&] {
    room.set_tiles(edits);
    for (std::size_t part = 0; part < room.parts().size(); ++part) {
      if (const std::optional<formats::Json> moved = moved_part(room.parts()[part], area, corner))
        update_part(room, part, *moved);
    }
  });
}

std::string text_of(const Cutting& cutting) { return joined(document::rows_of(cutting.tiles), "\n") + '\n'; }

Loaded<Cutting> cutting_from(std::string_view text) {
  const auto refuse = [](const std::string& why) {
    return Loaded<Cutting>{std::nullopt, {file_error("The clipboard", why)}};
  };
  std::istringstream lines(decode(text).text);
  std::vector<std::string> rows;
  std::size_t columns = 0;
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    std::optional<std::string_view> row = row_on(line, text.find('"') != text.npos);
    if (!row) continue;
    rows.emplace_back();
    for (const std::optional<Tile> tile : document::tiles_in(*row)) {
      const Character next = first_character(*row);
      row->remove_prefix(next.size);
      if (!tile) return refuse(fmt::format("on line {}, {} is not a tile", number, character_name(next.code)));
      rows.back() += kind_of(*tile).symbol;
    }
    columns = std::max(columns, rows.back().size());
    if (std::max(columns, rows.size()) > world::max_room_side)
      return refuse(fmt::format("it has more than the limit of {0} x {0} tiles", world::max_room_side));
  }
  if (columns == 0) return refuse("it has no rows of tiles");
  for (std::string& row : rows) row.resize(columns, '.');
  return {Cutting{world::tiles_of(rows)}, {}};
}

}  // namespace qs::workbench
