#include "quarterstitch/workbench/live_room.hpp"

#include <utility>

#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/game/room_loading.hpp"

namespace qs::workbench {

using storage::FileWatcher;

LiveRoom::LiveRoom(std::filesystem::path file, formats::DataFolder data)
    : data_(std::move(data)), room_(std::move(file)), proof_(formats::proof_path(room_.path())) {
  read();
}

bool LiveRoom::poll(FileWatcher::Time now) {
  if (now < next_look_) return false;
  next_look_ = now + FileWatcher::settling_time;
  const bool room_saved = room_.poll(now);
  const bool feel_saved = feel_ && feel_->poll(now);
  if (room_saved || feel_saved) read();
  return room_saved || feel_saved;
}

bool LiveRoom::poll_proof(FileWatcher::Time now) {
  constexpr std::chrono::milliseconds between_looks{100};  // A proof can be long, and is seldom saved.
  if (now < next_look_at_proof_) return false;
  next_look_at_proof_ = now + between_looks;
  return proof_.poll(now);
}

void LiveRoom::read() {
  latest_ = game::load_to_show(file(), data_);
  // A feel that is new to us is read again once it is watched, or a save between the two would be missed.
  while (!latest_.feel_file.empty() && (!feel_ || feel_->path() != latest_.feel_file)) {
    feel_.emplace(latest_.feel_file);
    latest_ = game::load_to_show(file(), data_);
  }
}

}  // namespace qs::workbench
