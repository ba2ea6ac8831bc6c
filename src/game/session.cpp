#include "quarterstitch/game/session.hpp"

#include <utility>

namespace qs::game {

using world::Key;

Session::Session(std::shared_ptr<const world::Room> room, std::optional<world::Route> script)
    : room_(std::move(room)), script_(std::move(script)), rules_{room_} {
  restart();
}

world::Events Session::tick(world::Keys player) {
  spent_ = spent_ & player;
  const world::Keys live = player.without(spent_);
  stand_still();
  if (is_cleared()) return {};

  const world::Keys one_shots = player & one_shot_keys;
  retry_held_for_ = player.has(Key::retry) ? retry_held_for_ + 1 : 0;
  if (const physics::Ticks held_for = retry_held_for_; held_for == (script_ ? 1 : restart_hold)) {
    restart();
    retry_held_for_ = held_for;  // Holding on does not restart it again.
    spent_ = one_shots;
    return {world::Event::respawn};
  }
  if (is_waiting() && live.without({Key::retry}).empty()) {
    spent_ = one_shots;  // There is nothing to retry.
    return {};
  }

  const world::Keys keys = script_ ? keys_at(*script_, current_.clock) : live;
  record(recording_, current_.clock, keys);
  history_.note(current_, rules_, keys);
  assisted_ = assisted_ || slowed_ || rules_.unhurt || rules_.room != room_;
  const world::Events events = rules_.step(current_, keys);
  if (events.has(world::Event::respawn) && is_players() && !current_.bank.flower) {
    earlier_ = earlier_ + Totals{current_.clock, current_.turns};
    earlier_recordings_.push_back(std::move(recording_));
    if (std::ssize(earlier_recordings_) > longest_rewind / world::unravel_duration + 1) earlier_recordings_.pop_front();
    const int unravels = current_.unravels;
    begin_attempt();
    previous_.unravels = current_.unravels = unravels;
    spent_ = one_shots;
  }
  return events;
}

void Session::begin_attempt() {
  previous_ = current_ = begin(*room_);
  ++cuts_;
  recording_.clear();
  is_started_ = false;
}

/// `current_` is that attempt's last state but one.
void Session::return_to_last_attempt() {
  earlier_.time -= current_.clock + 1;
  earlier_.turns -= current_.turns;
  recording_ = std::move(earlier_recordings_.back());
  earlier_recordings_.pop_back();
  stand_still();
}

bool Session::rewind() {
  stand_still();
  if ((is_cleared() && is_players()) || !history_.undo(current_)) return false;
  if (previous_.clock == 0) return_to_last_attempt();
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
  begin_attempt();
  earlier_ = {};
  earlier_recordings_.clear();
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
    rules_.room = std::make_shared<const world::Room>(room_->is_draft() ? world::Room::of_draft(std::move(plan))
                                                                        : world::Room(std::move(plan)));
  }
}

}  // namespace qs::game
