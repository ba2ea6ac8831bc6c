#include "quarterstitch/document/reshape.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "output.hpp"
#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/cli/command.hpp"
#include "quarterstitch/document/open_room.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::cli {
namespace {

namespace reshape {

namespace fs = std::filesystem;
using document::Axis;

struct Options {
  std::string room;
  std::string output;
  std::optional<int> insert_column;
  std::optional<int> delete_column;
  std::optional<int> insert_row;
  std::optional<int> delete_row;
  bool mirror = false;
  bool rotate = false;

  int changes() const {
    return int{mirror} + int{rotate} +
           static_cast<int>(
               std::ranges::count(std::array{!insert_column, !delete_column, !insert_row, !delete_row}, false));
  }
};

/// Says why it cannot be done, or nothing.
std::string change_lines(document::Document& room, const Options& options, std::vector<std::string>& lost) {
  const bool is_column = options.insert_column || options.delete_column;
  const bool inserts = options.insert_column || options.insert_row;
  const int at = options.insert_column.value_or(
      options.delete_column.value_or(options.insert_row.value_or(options.delete_row.value_or(0))));
  const Axis axis = is_column ? Axis::columns : Axis::rows;
  const int lines = lines_in(room.tiles().value().area(), axis);
  if (at > (inserts ? lines : lines - 1))
    return is_column ? fmt::format("there is no column {}; they run from 0 to {}", at, lines - 1)
                     : fmt::format("there is no row {}; they run from 0 to {}", at, lines - 1);
  if (inserts && lines == world::max_room_side)
    return fmt::format("that would pass the limit of {0} x {0} tiles", world::max_room_side);
  if (!inserts && lines == 1) return "that would leave no tiles";
  if (inserts) {
    insert_lines(room, axis, at);
  } else {
    lost = delete_lines(room, axis, at);
  }
  return "";
}

/// Writes each route that goes with the new room beside it, and warns of each that held and no longer does.
bool carry_routes(const Options& options, const fs::path& output, const world::Room& before,
                  const formats::LoadedRoom& after, const Context& context) {
  bool all_written = true;
  for (const formats::ProofOf what : formats::all_proofs) {
    const fs::path from = formats::proof_path(options.room, what);
    const std::optional<world::Route> route = formats::clearing_route(options.room, before, what);
    if (!route) continue;
    const world::Route carried = options.rotate ? document::rotated(*route, before) : *route;
    if (!after.value || replay(world::Room(*after.value), carried).phase != world::Phase::cleared) {
      print(
          context.err,
          file_warning(from.string(),
                       "this does not clear the reshaped room; 'quarterstitch solve' can look for a route that does"));
    } else if (const fs::path to = formats::proof_path(output, what);
               formats::is_room_file(output) && (options.rotate || to != from)) {
      const std::string text =
          options.rotate ? formats::write_route(carried) : read_file(from, formats::max_route_size).value.value_or("");
      all_written = write_output(to.string(), text, context.err).empty() && all_written;
    }
  }
  return all_written;
}

Exit run(const Options& options, const Context& context) {
  if (options.changes() != 1) {
    context.err << "quarterstitch: reshape makes one change: --insert-column, --delete-column, --insert-row, "
                   "--delete-row, --mirror or --rotate\n";
    return Exit::usage;
  }
  Loaded<document::Document> room = document::open_room(options.room, context.data);
  const formats::LoadedRoom before = formats::load_room(options.room, context.data, formats::Purpose::play);
  // A part with a mistake in it could not be carried along.
  if (!room.value || !(before.value || before.draft)) {
    print(context.err, room.value ? before.diagnostics : room.diagnostics);
    return Exit::failure;
  }
  std::vector<std::string> lost;
  if (options.mirror) mirror(*room.value);
  if (options.rotate) rotate(*room.value);
  if (const std::string refusal = options.mirror || options.rotate ? "" : change_lines(*room.value, options, lost);
      !refusal.empty()) {
    print(context.err, file_error(options.room, refusal));
    return Exit::failure;
  }
  const fs::path output = options.output.empty() ? options.room : options.output;
  if (formats::is_room_file(output)) rehome(*room.value, options.room, output, context.data);
  if (!write_output(output.string(), room.value->bytes(), context.err).empty()) return Exit::failure;

  for (const std::string& type : lost)
    print(context.err, file_warning(output.string(),
                                    fmt::format("a {} lay wholly in what was deleted, and has gone with it", type)));
  if (options.mirror)
    context.err << fmt::format("{}: a mirrored room is another puzzle, since turns go one way round\n",
                               printable(output.string()));
  const formats::LoadedRoom after = formats::read_room(
      {formats::is_room_file(output) ? output : fs::path(options.room), room.value->bytes()}, context.data);
  print(context.err, after.diagnostics);
  return !before.value || carry_routes(options, output, world::Room(*before.value), after, context) ? Exit::success
                                                                                                    : Exit::failure;
}

}  // namespace reshape

}  // namespace

Command reshape_command() {
  const auto options = std::make_shared<reshape::Options>();
  const auto line = [](std::string name, std::string help, std::optional<int>& target) {
    return Option{.name = std::move(name),
                  .value_name = "N",
                  .help = std::move(help),
                  .target = &target,
                  .max = world::max_room_side};
  };
  return {"reshape",
          "Insert or delete a column or a row, or mirror or rotate a room, with its parts",
          {{.name = "ROOM", .help = "A room file", .target = &options->room, .required = true},
           {"-o,--output", "FILE", "Write the room there, and leave this one as it is", &options->output},
           line("--insert-column", "Add a column, which becomes column N; they count from 0", options->insert_column),
           line("--delete-column", "Take out column N", options->delete_column),
           line("--insert-row", "Add a row, which becomes row N", options->insert_row),
           line("--delete-row", "Take out row N", options->delete_row),
           {"--mirror", "", "Swap left and right, which makes another puzzle", &options->mirror},
           {"--rotate", "", "Turn it a quarter clockwise, with its gravity and its proofs", &options->rotate}},
          [options](const Context& context) { return reshape::run(*options, context); }};
}

}  // namespace qs::cli
