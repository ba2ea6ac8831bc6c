#include "quarterstitch/game/stage.hpp"

#include <stdexcept>
#include <utility>

namespace qs::game {
namespace {

constexpr physics::Ticks leaving_time = physics::to_ticks(0.8);

}  // namespace

Stage::Stage(render::Graphics& graphics, Session session)
    : graphics_(graphics), session_(std::move(session)), view_(graphics, session_.room()) {
  view_.reset(session_.current());
}

world::Events Stage::tick(world::Keys player) {
  if (session_.is_cleared()) ++cleared_for_;
  const world::Events events = session_.tick(player);
  const bool is_at_beginning = session_.current().clock == 0;
  if (is_at_beginning && events.has(world::Event::respawn)) cut();
  view_.on_tick(session_.previous(), session_.current(), events);
  if (ghost_ && !is_at_beginning) {
    const world::Events ghosts_events = ghost_->tick({});
    view_.on_ghost_tick(ghost_->previous(), ghost_->current(), ghosts_events);
  }
  return events;
}

void Stage::idle() {
  session_.stand_still();
  if (ghost_) ghost_->stand_still();
  view_.on_tick(session_.previous(), session_.current(), {});
}

render::Overview* Stage::overview() {
  if (fits(session_.room(), graphics_)) return nullptr;
  if (!overview_) overview_.emplace(graphics_, session_.room());
  return &*overview_;
}

bool Stage::rewind() {
  const physics::Ticks clock = session_.current().clock;
  const bool went_back = session_.rewind();
  if (session_.current().clock > clock) cut();  // Into the attempt before.
  view_.on_rewind(session_.previous(), session_.current());
  if (!ghost_) return went_back;
  if (ghost_->current().clock > session_.current().clock) {
    ghost_->rewind();
    view_.on_ghost_tick(ghost_->previous(), ghost_->current(), {});
  } else {
    ghost_->stand_still();
  }
  return went_back;
}

void Stage::race(std::optional<world::Route> route) {
  if (ghost_ && route == ghost_->script()) return;
  ghost_.reset();
  if (route) ghost_.emplace(session_.shared_room(), std::move(route));
  bring_ghost_level();
}

void Stage::lead(world::State player) {
  led_ = std::move(player);
  view_.set_hud_shown(false);  // Its clock and its count would be taken for the player's.
}

void Stage::bring_ghost_level() {
  view_.reset_ghost();
  if (!ghost_) return;
  ghost_->restart();
  while (ghost_->current().clock < session_.current().clock && !ghost_->is_cleared()) ghost_->tick({});
}

void Stage::restart() {
  session_.restart();
  cut();
}

void Stage::switch_to(Session session) {
  if (session.shared_room() != session_.shared_room()) throw std::logic_error("a stage shows one room only");
  session_ = std::move(session);
  cut();
}

void Stage::cut() {
  view_.reset(session_.current());
  cleared_for_ = 0;
  bring_ghost_level();
}

void Stage::draw(const render::KeyNames& key_names, double blend) {
  view_.set_key_names(key_names);
  if (led_) return view_.draw(session_.previous(), session_.current(), blend, render::Ghost{*led_, *led_, true});
  const auto ghost = ghost_ ? std::optional<render::Ghost>({ghost_->previous(), ghost_->current()}) : std::nullopt;
  view_.draw(session_.previous(), session_.current(), blend, ghost);
}

bool Stage::is_over() const { return cleared_for_ >= leaving_time; }

}  // namespace qs::game
