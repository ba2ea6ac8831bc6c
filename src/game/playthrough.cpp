#include "quarterstitch/game/playthrough.hpp"

#include <utility>

namespace qs::game {

Playthrough::Playthrough(render::Graphics& graphics, std::vector<Session> rooms)
    : graphics_(graphics), rooms_(std::move(rooms)), stage_(std::make_unique<Stage>(graphics, rooms_.at(0))) {}

Totals Playthrough::totals() const {
  const world::State& state = stage_->session().current();
  return {earlier_.time + state.clock, earlier_.turns + state.turns, earlier_.unravels + state.unravels};
}

void Playthrough::prepare_next() {
  if (!next_stage_) next_stage_ = std::make_unique<Stage>(graphics_, rooms_[next_index()]);
}

void Playthrough::advance() {
  prepare_next();
  earlier_ = is_last_room() ? Totals{} : totals();
  index_ = next_index();
  stage_ = std::move(next_stage_);
}

void Playthrough::go_to(int number) {
  stage_ = std::make_unique<Stage>(graphics_, rooms_.at(number - 1));
  index_ = number - 1;
  next_stage_.reset();
  earlier_ = {};
}

void Playthrough::replace(std::unique_ptr<Stage> stage) {
  stage_ = std::move(stage);
  rooms_[index_] = stage_->session();
  rooms_[index_].restart();
  if (next_index() == index_) next_stage_.reset();
}

}  // namespace qs::game
