#pragma once

#include <vector>

#include "quarterstitch/game/stage.hpp"

namespace qs::game {

/// Summed over the rooms played.
struct Totals {
  physics::Ticks time = 0;
  int turns = 0;
  int unravels = 0;
};

/// A list of rooms, played in order.
class Playthrough {
 public:
  /// `rooms` holds at least one session, each at its beginning.
  Playthrough(render::Graphics& graphics, std::vector<Session> rooms);

  Stage& stage() const { return *stage_; }
  int room_number() const { return static_cast<int>(index_) + 1; }
  int room_count() const { return static_cast<int>(rooms_.size()); }
  bool is_last_room() const { return room_number() == room_count(); }

  /// This room's included.
  Totals totals() const;

  /// Starts painting the next room in the background, so that `advance` causes no pause.
  void prepare_next();

  /// Goes on to the next room; from the last, starts over with new totals.
  void advance();

  /// Goes to the beginning of a room, counted from 1, with new totals.
  void go_to(int number);

  /// Puts a new version of the current room in its place, for now and for when it comes round again.
  void replace(std::unique_ptr<Stage> stage);

 private:
  std::size_t next_index() const { return (index_ + 1) % rooms_.size(); }

  render::Graphics& graphics_;
  std::vector<Session> rooms_;
  std::size_t index_ = 0;
  std::unique_ptr<Stage> stage_;
  std::unique_ptr<Stage> next_stage_;
  Totals earlier_;
};

}  // namespace qs::game
