#include "quarterstitch/game/playthrough.hpp"

#include <utility>

#include "quarterstitch/formats/room_file.hpp"

namespace qs::game {

Playthrough::Playthrough(render::Graphics& graphics, formats::DataFolder data, FaultListener on_fault)
    : graphics_(graphics), data_(std::move(data)), on_fault_(std::move(on_fault)) {}

Playthrough::Opened Playthrough::open_first_sound(Mode mode, const std::vector<Stop>& stops, std::size_t from) const {
  for (std::size_t index = from; index < stops.size(); ++index) {
    const Stop& stop = stops[index];
    if (stop.session) return {index, std::make_unique<Stage>(graphics_, *stop.session)};
    const formats::LoadedRoom loaded = formats::load_room_to_play(stop.file, data_);
    if (loaded.value) {
      return {index, std::make_unique<Stage>(graphics_, Session(std::make_shared<const world::Room>(*loaded.value)))};
    }
    on_fault_(mode, stop.file, loaded.diagnostics);
  }
  return {};
}

bool Playthrough::start(Mode mode, std::vector<Stop> stops, int number) {
  next_ = {};
  Opened first = open_first_sound(mode, stops, number - 1);
  if (!first.stage) return false;
  mode_ = mode;
  stops_ = std::move(stops);
  index_ = first.index;
  stage_ = std::move(first.stage);
  rest_is_faulty_ = false;
  earlier_ = {};
  return true;
}

Totals Playthrough::totals() const {
  const world::State& state = stage_->session().current();
  return {earlier_.time + state.clock, earlier_.turns + state.turns, earlier_.unravels + state.unravels};
}

void Playthrough::prepare_next() {
  if (next_.stage || is_last_room()) return;
  next_ = open_first_sound(mode_, stops_, index_ + 1);
  rest_is_faulty_ = !next_.stage;
}

bool Playthrough::advance() {
  prepare_next();
  if (!next_.stage) return false;
  earlier_ = totals();
  index_ = next_.index;
  stage_ = std::move(next_.stage);
  return true;
}

void Playthrough::replace(std::unique_ptr<Stage> stage) {
  stage_ = std::move(stage);
  stops_[index_].session.emplace(stage_->session()).restart();
}

}  // namespace qs::game
