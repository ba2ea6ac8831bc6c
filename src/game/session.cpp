#include "quarterstitch/game/session.hpp"

#include <utility>

namespace qs::game {

using world::Key;

Session::Session(std::shared_ptr<const world::Room> room, std::optional<world::Route> script)
    : room_(std::move(room)), script_(std::move(script)), rules_{room_} {
  restart();
}

world::Events Session::tick(world::Keys player) {
  const world::Keys let_go = spent_.without(player);
  spent_ = spent_.without(let_go);
  const world::Keys live = player.without(spent_);

  stand_still();
  if (is_cleared()) return {};

  retry_held_for_ = live.has(Key::retry) ? retry_held_for_ + 1 : 0;
  if (retry_held_for_ == (script_ ? 1 : restart_hold)) {
    restart();
    spent_ = one_shot_keys;
    return {world::Event::respawn};
  }

  const world::Keys keys = script_ ? keys_at(*script_, current_.clock) : live;
  record(recording_, current_.clock, keys);
  history_.note(current_, rules_, keys);
  assisted_ = assisted_ || slowed_ || rules_.unhurt || rules_.room != room_;
  return rules_.step(current_, keys);
}

bool Session::rewind() {
  stand_still();
  if ((is_cleared() && is_players()) || !history_.undo(current_)) return false;
  while (!recording_.empty() && recording_.back().tick >= current_.clock) recording_.pop_back();
  ++cuts_;
  assisted_ = true;
  retry_held_for_ = 0;
  return true;
}

bool Session::is_in_mid_jump() const {
  const world::Plan& plan = rules_.room->plan();
  const physics::Medium medium = weather_at(plan.zones, current_.runner.position, current_.age).medium;
  return current_.runner.jump == physics::JumpPhase::rising && !plan.feel.in(medium).swims;
}

void Session::restart() {
  previous_ = current_ = begin(*room_);
  ++cuts_;
  recording_.clear();
  history_ = {};
  assisted_ = false;
  retry_held_for_ = 0;
}

void Session::jump_to(const world::State& state) {
  previous_ = current_ = state;
  ++cuts_;
  history_ = {};
  assisted_ = true;
}

void Session::set_assists(const Assists& assists) {
  if (script_) return;
  slowed_ = assists.slowed;
  rules_.unhurt = assists.no_unravelling;
  if (!assists.feel || *assists.feel == room_->plan().feel) {
    rules_.room = room_;
  } else if (*assists.feel != rules_.room->plan().feel) {
    world::Plan plan = room_->plan();
    plan.feel = *assists.feel;
    rules_.room = std::make_shared<const world::Room>(std::move(plan));
  }
}

}  // namespace qs::game
