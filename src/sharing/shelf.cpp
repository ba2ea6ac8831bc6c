#include "quarterstitch/sharing/shelf.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "portable_names.hpp"
#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/base/unicode.hpp"
#include "quarterstitch/document/open_room.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/formats/room_writer.hpp"
#include "quarterstitch/physics/feels.hpp"
#include "quarterstitch/platform/files.hpp"
#include "quarterstitch/storage/safe_write.hpp"

namespace qs::sharing {

namespace fs = std::filesystem;

namespace {

/// Those that are there.
std::map<formats::ProofOf, fs::path> routes_beside(const fs::path& room) {
  std::map<formats::ProofOf, fs::path> routes;
  for (const formats::ProofOf what : formats::all_proofs) {
    std::error_code unknown;
    if (fs::path route = formats::proof_path(room, what); fs::exists(fs::symlink_status(route, unknown)))
      routes[what] = std::move(route);
  }
  return routes;
}

/// The room, and those of its routes that are its own and not a link's target's.
std::vector<fs::path> own_files_of(const fs::path& room) {
  std::vector<fs::path> files{room};
  for (const auto& [what, route] : routes_beside(room)) {
    if (route.parent_path() == room.parent_path()) files.push_back(route);
  }
  return files;
}

}  // namespace

fs::path shelf_in(const fs::path& save_folder) {
  std::error_code unknown;
  return save_folder.empty() ? save_folder : fs::absolute(save_folder, unknown) / "rooms";
}

Loaded<std::vector<fs::path>> list_shelf(const fs::path& folder) {
  Loaded<std::vector<fs::path>> found = formats::scan_files(folder);
  if (!found.value) return found;
  std::vector<fs::path> items;
  std::set<fs::path> listed;
  for (const fs::path& file : *found.value) {
    if (!formats::is_campaign_file(file)) continue;
    items.push_back(file);
    const formats::Campaign pack = formats::load_pack(file, Severity::warning).value.value_or(formats::Campaign{});
    for (const fs::path& room : pack.every_room()) listed.insert(room.lexically_normal());
  }
  for (const fs::path& file : *found.value) {
    if (formats::is_room_file(file) && !listed.contains(file.lexically_normal())) items.push_back(file);
  }
  return {std::move(items), found.diagnostics};
}

std::string file_name_for(std::string_view title) {
  constexpr std::size_t longest = 60;  // bytes
  const std::string lower = lower_case(printable(title));
  std::string name;
  bool has_gap = false;
  for (std::string_view rest = lower; !rest.empty() && name.size() < longest;
       rest.remove_prefix(first_character(rest).size)) {
    const char32_t code = first_character(rest).code;
    const bool is_plain = (code >= 'a' && code <= 'z') || (code >= '0' && code <= '9');
    const bool is_kept = is_plain || (code > 0xbf && code != U'\ufffd' && !is_invisible(code) &&
                                      !is_special_space(code) && !is_curly_quote(code));
    if (is_kept && has_gap && !name.empty()) name += '-';
    if (is_kept) append_character(name, code);
    has_gap = !is_kept && code != '\'';
  }
  return name.empty() ? "untitled" : portable_stem(name);
}

fs::path room_file_for(const fs::path& folder, std::string_view title) {
  const std::string name = file_name_for(title) + ".json";
  return folder / (formats::is_room_file(name) ? name : "the-" + name);
}

Loaded<fs::path> create_room(const fs::path& wanted, const RoomFiles& files) {
  std::error_code cause;
  fs::create_directories(wanted.parent_path(), cause);
  for (int number = 1;; ++number) {
    const fs::path file = storage::numbered(wanted, number);
    if (!routes_beside(file).empty()) continue;
    cause = storage::create_safely(file, files.room);
    if (cause == std::errc::file_exists) continue;
    std::vector<fs::path> made{file};
    for (auto route = files.routes.begin(); route != files.routes.end() && !cause; ++route)
      cause = storage::create_safely(made.emplace_back(formats::proof_path(file, route->first)), route->second);
    if (!cause) return {file, {}};
    Diagnostic fault = file_error(made.back().string(), fmt::format("cannot write this file: {}", cause.message()));
    made.pop_back();
    for (const fs::path& each : made) fs::remove(each, cause);
    return {std::nullopt, {std::move(fault)}};
  }
}

/// Relative inside the game's own folder, so that the two can move together; absolute elsewhere, so that the room can.
std::string schema_for(const fs::path& file, const formats::DataFolder& data) {
  const fs::path schema = fs::weakly_canonical(fs::absolute(data.levels() / "room.schema.json"));
  if (!formats::is_inside(file, data.root)) return platform::link_to(schema);
  return fs::proximate(schema, fs::absolute(file).parent_path()).generic_string();
}

std::string blank_room(const std::string& name, const fs::path& file, const formats::DataFolder& data) {
  using world::screen_columns;
  using world::screen_rows;
  world::Plan plan{
      .name = name, .feel = physics::parabola(), .tiles = {screen_columns, screen_rows, world::Tile::cloth}};
  for_each_cell(box_of(world::Area{1, 1, screen_columns - 2, screen_rows - 3}),
                [&](world::Cell cell) { plan.tiles[cell] = world::Tile::air; });
  plan.tiles[{3, screen_rows - 3}] = world::Tile::start;
  plan.tiles[{screen_columns - 4, screen_rows - 3}] = world::Tile::zipper;
  return formats::write_room(std::move(plan), {.schema = schema_for(file, data)});
}

Loaded<fs::path> copy_room(const fs::path& file, const fs::path& folder, const formats::DataFolder& data) {
  Loaded<document::Document> room = document::open_room(file, data);
  if (!room.value) return {std::nullopt, room.diagnostics};
  rehome(*room.value, file, folder / file.filename(), data);
  RoomFiles files{room.value->bytes()};
  for (const auto& [what, route] : routes_beside(file)) {
    Loaded<std::string> bytes = read_file(route, formats::max_route_size);
    if (!bytes.value) return {std::nullopt, bytes.diagnostics};
    files.routes[what] = std::move(*bytes.value);
  }
  return create_room(folder / file.filename(), files);
}

Loaded<fs::path> move_room(const fs::path& file, const fs::path& folder, const formats::DataFolder& data) {
  Loaded<fs::path> copy = copy_room(file, folder, data);
  std::error_code only_a_copy_too_many;
  if (copy.value) {
    for (const fs::path& each : own_files_of(file)) fs::remove(each, only_a_copy_too_many);
  }
  return copy;
}

Loaded<fs::path> put_away(const fs::path& file, const fs::path& shelf) {
  const bool is_whole_pack = formats::is_campaign_file(file) && file.parent_path() != shelf;
  try {
    const fs::path wanted = shelf / ".put-away" / (is_whole_pack ? file.parent_path().filename() : file.stem());
    int number = 1;
    while (!fs::create_directories(storage::numbered(wanted, number))) ++number;
    const fs::path box = storage::numbered(wanted, number);
    for (const fs::path& each : is_whole_pack ? std::vector{file.parent_path()} : own_files_of(file))
      fs::rename(each, box / each.filename());
    return {box, {}};
  } catch (const fs::filesystem_error& failure) {
    return {std::nullopt, {file_error(file.string(), fmt::format("it cannot be moved: {}", failure.code().message()))}};
  }
}

}  // namespace qs::sharing
