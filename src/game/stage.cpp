#include "quarterstitch/game/stage.hpp"

#include <stdexcept>
#include <utility>

namespace qs::game {
namespace {

constexpr physics::Ticks leaving_time = physics::to_ticks(0.8);

}  // namespace

Stage::Stage(render::Graphics& graphics, Session session)
    : session_(std::move(session)), view_(graphics, session_.room()) {
  view_.reset(session_.current());
}

world::Events Stage::tick(world::Keys player) {
  if (session_.is_cleared()) ++cleared_for_;
  const world::Events events = session_.tick(player);
  const bool restarted = session_.current().clock == 0;
  if (restarted) view_.reset(session_.current());
  view_.on_tick(session_.previous(), session_.current(), events);
  return events;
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
}

void Stage::draw(const render::KeyNames& key_names, double blend) {
  view_.set_key_names(key_names);
  view_.draw(session_.previous(), session_.current(), blend);
}

bool Stage::is_over() const { return cleared_for_ >= leaving_time; }

}  // namespace qs::game
