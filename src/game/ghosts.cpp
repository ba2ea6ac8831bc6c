#include "quarterstitch/game/ghosts.hpp"

#include <fmt/core.h>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/storage/safe_write.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::game {

std::optional<world::Route> proof_of(const Run& run) {
  return formats::clearing_route(run.file(), run.session().room());
}

std::optional<world::Route> friends_ghost(const Run& run) {
  return formats::clearing_route(run.file(), run.session().room(), formats::ProofOf::ghost);
}

std::optional<Expert> expert_of(const Run& run) {
  if (const std::optional<world::Route> ghost = friends_ghost(run))
    return Expert{*ghost, replay(run.session().room(), *ghost).clock, true};
  const std::optional<world::Route> proof = proof_of(run);
  if (!proof) return std::nullopt;
  const auto first = std::ranges::find_if(*proof, [](const world::KeyChange& change) { return !change.keys.empty(); });
  world::Route prompt(first, proof->end());
  for (world::KeyChange& change : prompt) change.tick -= first->tick;
  const world::State end = replay(run.session().room(), prompt);
  const physics::Ticks time = replay(run.session().room(), *proof).clock;
  return end.phase == world::Phase::cleared && end.clock <= time ? Expert{prompt, end.clock} : Expert{*proof, time};
}

bool can_race_expert(const Context& context, const Run& run) {
  return run.rules().keeps_records &&
         (friends_ghost(run) || (context.profile.record(run.file()).stars.cleared && proof_of(run)));
}

std::optional<world::Route> ghost_of(const Context& context, const Run& run) {
  return ghost_of(context, run.file(), run.session().room());
}

std::optional<world::Route> ghost_of(const Context& context, const std::filesystem::path& file,
                                     const world::Room& room) {
  const storage::BestRun* const best = context.profile.best(file, room.plan());
  if (best == nullptr || best->ghost.empty()) return std::nullopt;

  // The room is the same, but the save may have been edited, or made under other physics.
  const world::State end = replay(room, best->ghost, std::min(best->time, world::max_route_duration));
  if (end.phase != world::Phase::cleared) return std::nullopt;
  return lasting_until(best->ghost, end.clock);
}

void export_ghost(const Context& context, const Run& run) {
  const std::optional<world::Route> ghost = ghost_of(context, run);
  const std::filesystem::path& folder = context.profile.save_folder();
  if (!ghost) return context.toast("This room has no ghost yet.");
  if (folder.empty()) return context.toast("There is no save folder to export the ghost to.");

  // With the time in its name, a better run never replaces one exported earlier.
  const physics::Ticks time = replay(run.session().room(), *ghost).clock;
  std::filesystem::path file = folder / run.file().stem();
  file += fmt::format("-{}s.route", formats::seconds_text(time));

  std::error_code reported_by_the_write;
  std::filesystem::create_directories(folder, reported_by_the_write);
  const std::optional<Diagnostic> error = storage::write_keeping_copy(file, formats::write_route(*ghost)).fault;
  const std::string where = printable(file.string());
  context.toast(error ? fmt::format("Could not export the ghost to {}: {}", where, error->message)
                      : fmt::format("Ghost saved as {}", where));
}

}  // namespace qs::game
