#include "quarterstitch/game/session.hpp"

#include <utility>

namespace qs::game {

using world::Key;

Session::Session(std::shared_ptr<const world::Room> room, std::optional<world::Route> script)
    : room_(std::move(room)), script_(std::move(script)) {
  restart();
}

world::Events Session::tick(world::Keys player) {
  const world::Keys let_go = spent_.without(player);
  spent_ = spent_.without(let_go);
  const world::Keys live = player.without(spent_);

  previous_ = current_;
  if (is_cleared()) return {};

  retry_held_for_ = live.has(Key::retry) ? retry_held_for_ + 1 : 0;
  if (retry_held_for_ == (script_ ? 1 : restart_hold)) {
    restart();
    spent_ = one_shot_keys;
    return {world::Event::respawn};
  }

  const world::Keys keys = script_ ? keys_at(*script_, current_.clock) : live;
  record(recording_, current_.clock, keys);
  return step(*room_, current_, keys);
}

void Session::restart() {
  previous_ = current_ = begin(*room_);
  recording_.clear();
  retry_held_for_ = 0;
}

}  // namespace qs::game
