#include "quarterstitch/sharing/made_room.hpp"

#include <algorithm>
#include <utility>

#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/formats/room_writer.hpp"
#include "quarterstitch/physics/feels.hpp"
#include "quarterstitch/storage/safe_write.hpp"

namespace qs::sharing {

namespace {

constexpr const char* days_folder = "days";

}  // namespace

RoomFiles files_of(const generator::MadeRoom& room, std::string schema) {
  RoomFiles files{formats::write_room(room.plan, {.schema = std::move(schema)})};
  if (!room.proof.empty()) files.routes[formats::ProofOf::clear] = formats::write_route(room.proof);
  if (!room.thimble_proof.empty()) files.routes[formats::ProofOf::thimble] = formats::write_route(room.thimble_proof);
  return files;
}

Loaded<std::filesystem::path> shelve(const generator::MadeRoom& room, const std::filesystem::path& folder,
                                     const formats::DataFolder& data) {
  const std::filesystem::path wanted = room_file_for(folder, room.plan.name);
  return create_room(wanted, files_of(room, schema_for(wanted, data)));
}

std::filesystem::path day_file(const std::filesystem::path& save_folder, generator::Day day) {
  return save_folder / days_folder / (generator::text_of(day) + ".json");
}

bool is_day_file(const std::filesystem::path& file) {
  return file.parent_path().filename() == days_folder && generator::day_in(file.stem().string());
}

Diagnostics keep_day(const std::filesystem::path& save_folder, generator::Day day, const generator::MadeRoom& room) {
  const std::filesystem::path file = day_file(save_folder, day);
  std::error_code reported_by_the_write;
  if (std::filesystem::exists(file, reported_by_the_write)) return {};
  std::filesystem::create_directories(file.parent_path(), reported_by_the_write);
  const RoomFiles files = files_of(room);
  // The room goes last, so that one which is there has its proofs.
  for (const auto& [what, route] : files.routes) {
    if (const auto fault = storage::write_safely(formats::proof_path(file, what), route)) return {*fault};
  }
  const std::optional<Diagnostic> fault = storage::write_safely(file, files.room);
  return fault ? Diagnostics{*fault} : Diagnostics{};
}

std::optional<generator::MadeRoom> load_day(const std::filesystem::path& save_folder, generator::Day day,
                                            const formats::DataFolder& data) {
  const std::filesystem::path file = day_file(save_folder, day);
  std::optional<world::Plan> plan = formats::load_room(file, data, formats::Purpose::play).value;
  if (!plan || plan->feel != physics::parabola() || !formats::own_theme_file(plan->theme).empty()) return std::nullopt;
  const world::Room room(*plan);
  const auto route = [&](formats::ProofOf what) { return clearing_route(file, room, what).value_or(world::Route{}); };
  return generator::MadeRoom{std::move(*plan), route(formats::ProofOf::clear), route(formats::ProofOf::thimble),
                             generator::order_for(day).idea.value()};
}

std::optional<generator::Day> latest_day_in(const std::filesystem::path& save_folder) {
  std::optional<generator::Day> latest;
  std::error_code none;
  for (std::filesystem::directory_iterator file(save_folder / days_folder, none); !none && file != end(file);
       file.increment(none))
    latest = std::max(latest, generator::day_in(file->path().stem().string()));
  return latest;
}

}  // namespace qs::sharing
