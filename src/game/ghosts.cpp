#include "quarterstitch/game/ghosts.hpp"

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/storage/safe_write.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::game {
namespace {

const world::Room& room_of(const Context& context) { return context.playthrough.stage().session().room(); }

}  // namespace

std::optional<world::Route> proof_of(const Context& context) {
  std::optional<world::Route> route = formats::load_route(formats::proof_path(context.playthrough.file())).value;
  if (route && replay(room_of(context), *route).phase != world::Phase::cleared) route.reset();
  return route;
}

std::optional<world::Route> ghost_of(const Context& context) {
  const world::Room& room = room_of(context);
  const storage::BestRun* const best = context.profile.best(context.playthrough.file(), room.plan());
  if (best == nullptr || best->ghost.empty()) return std::nullopt;

  // The room is the same, but the save may have been edited, or made under other physics.
  const world::State end = replay(room, best->ghost, std::min(best->time, world::max_route_duration));
  if (end.phase != world::Phase::cleared) return std::nullopt;
  return best->ghost;
}

void export_ghost(Context& context) {
  const std::optional<world::Route> ghost = ghost_of(context);
  const std::filesystem::path& folder = context.profile.save_folder();
  if (!ghost) return context.toast("This room has no ghost yet.");
  if (folder.empty()) return context.toast("There is no save folder to export the ghost to.");

  // With the time in its name, a better run never replaces one exported earlier.
  const physics::Ticks time = replay(room_of(context), *ghost, world::max_route_duration).clock;
  std::filesystem::path file = folder / context.playthrough.file().stem();
  file += '-' + formats::seconds_text(time) + "s.route";

  std::error_code reported_by_the_write;
  std::filesystem::create_directories(folder, reported_by_the_write);
  const std::optional<Diagnostic> error =
      storage::write_keeping_copy(file, formats::write_route(lasting_until(*ghost, time))).fault;
  const std::string where = printable(file.string());
  context.toast(error ? "Could not export the ghost to " + where + ": " + error->message : "Ghost saved as " + where);
}

}  // namespace qs::game
