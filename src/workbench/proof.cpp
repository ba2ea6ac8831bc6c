#include "quarterstitch/workbench/proof.hpp"

#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/storage/safe_write.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::workbench {

bool replays_from_start(const game::Session& cleared) {
  const world::Ticks time = cleared.current().clock;
  if (time > world::max_route_duration) return false;
  const world::State end = replay(cleared.room(), cleared.recording(), time);
  return end.phase == world::Phase::cleared && end.clock == time;
}

std::optional<formats::Diagnostic> save_proof(const std::filesystem::path& room_file, const world::Route& route) {
  const std::filesystem::path file = formats::proof_path(room_file);
  const std::string text = formats::write_route(route);
  const std::optional<std::string> old = formats::read_file(file, formats::max_route_size).value;
  if (old && *old != text) {
    if (auto error = storage::write_safely(std::filesystem::path(file) += ".bak", *old)) return error;
  }
  return storage::write_safely(file, text);
}

}  // namespace qs::workbench
