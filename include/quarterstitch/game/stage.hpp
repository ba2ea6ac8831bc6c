#pragma once

#include "quarterstitch/game/session.hpp"
#include "quarterstitch/render/overview.hpp"
#include "quarterstitch/render/room_view.hpp"

namespace qs::game {

/// A session and the picture of it, kept in step.
class Stage {
 public:
  Stage(render::Graphics& graphics, Session session);

  world::Events tick(world::Keys player);
  void restart();

  /// As `Session::rewind`. The ghost goes back too.
  bool rewind();

  void set_assists(const Assists& assists) { session_.set_assists(assists); }

  void start() { session_.start(); }
  void stand_still() { session_.stand_still(); }

  /// Lets a tick pass in the picture only, so that a room that is held stays alive to look at.
  void idle();

  void set_turn_cue_shown(bool shown) { view_.set_turn_cue_shown(shown); }
  void set_hud_shown(bool shown) { view_.set_hud_shown(shown); }
  void note_help() { session_.note_help(); }

  /// Makes the session's runner a ghost, which shows the way to a player who stands as in that state.
  void lead(world::State player);

  /// Has a ghost follow this route, level with the room's clock; or, with none, sends the ghost away.
  void race(std::optional<world::Route> route);
  const std::optional<Session>& ghost() const { return ghost_; }

  /// Shows another session of the very same room, without painting it again.
  void switch_to(Session session);

  /// `blend` is as `Timestep::blend` gives it.
  void draw(const render::KeyNames& key_names, double blend);

  const Session& session() const { return session_; }

  /// The point of the room at the top left of the picture last drawn, in px.
  physics::Vec2 origin() const { return view_.origin(); }

  /// What labels over that picture must keep clear of.
  render::Clearance& clearance() { return view_.clearance(); }

  /// Null for a room that is all in view. The first call starts painting it.
  render::Overview* overview();

  /// Stops that painting, if it is not done.
  void abandon_overview() {
    if (overview_ && !overview_->is_ready()) overview_.reset();
  }

  /// Whether the cloth in view is all painted.
  bool is_ready() const { return view_.is_ready(); }

  /// As `RoomView::can_be_drawn`.
  bool can_be_drawn() { return view_.can_be_drawn(); }

  /// As `RoomView::is_loaded`.
  bool is_loaded() const { return view_.is_loaded(); }

  /// Whether the room is cleared, and the runner has had time to leave by the zipper.
  bool is_over() const;

 private:
  void cut();
  void bring_ghost_level();

  render::Graphics& graphics_;
  Session session_;
  std::optional<Session> ghost_;
  std::optional<world::State> led_;
  render::RoomView view_;
  std::optional<render::Overview> overview_;
  physics::Ticks cleared_for_ = 0;
};

}  // namespace qs::game
