#pragma once

#include <memory>
#include <optional>

#include "quarterstitch/render/clearance.hpp"
#include "quarterstitch/render/graphics.hpp"
#include "quarterstitch/render/wording.hpp"
#include "quarterstitch/world/events.hpp"
#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::render {

/// A turn is quick if it comes sooner than this after the last.
inline constexpr physics::Ticks quick_turn = physics::to_ticks(0.6);

/// Whether all of the room is in view at once.
bool fits(const world::Room& room, const Graphics& graphics);

/// Another run of the same room, on its last two ticks.
struct Ghost {
  const world::State& before;
  const world::State& state;
  bool is_the_player = false;  ///< Then it is drawn solid, and the run that the room follows is the ghost.
};

/// Draws one room as it is played. The graphics and the room must outlive it.
class RoomView {
 public:
  /// Starts painting the room's cloth on worker threads, so a view made early is ready when it is first drawn.
  RoomView(Graphics& graphics, const world::Room& room);
  ~RoomView();
  RoomView(const RoomView&) = delete;
  RoomView& operator=(const RoomView&) = delete;

  /// Whether all the cloth in view is painted, so that the next frame will be both prompt and sharp.
  bool is_ready() const;

  /// Whether a frame would be prompt, if only rough. Calling it on the frames before the first spreads that one's work.
  bool can_be_drawn();

  /// Whether the cloth beyond the view is done too, which takes a few frames. That is the whole room's, unless the room
  /// is too large to keep, and then it is what is near the view.
  bool is_loaded() const;

  void set_key_names(const KeyNames& names);
  void set_hud_shown(bool shown);
  void set_turn_cue_shown(bool shown);

  /// Shows the runner this far into a dance, or with nothing, as it is.
  void set_dance(std::optional<double> seconds);

  /// Call after every `step`, and also on the ticks after a clear. All animation runs on these ticks, so it stops
  /// when they do and is the same at any frame rate.
  void on_tick(const world::State& before, const world::State& after, world::Events events);

  /// Call in place of `on_tick` when a tick is taken back: the camera follows, and effects under way are dropped.
  void on_rewind(const world::State& later, const world::State& earlier);

  /// The ghost's own `on_tick` and `reset`.
  void on_ghost_tick(const world::State& before, const world::State& after, world::Events events);
  void reset_ghost();

  /// Call when the state is replaced rather than stepped, as on a restart: the camera cuts to it.
  void reset(const world::State& state);

  /// Covers the whole output with the room, `blend` (0 to 1) of the way from one tick to the next, and its HUD.
  void draw(const world::State& before, const world::State& after, double blend, std::optional<Ghost> ghost = {});
  void draw(const world::State& state) { draw(state, state, 1); }

  /// The point of the room at the top left of the output when it was last drawn, in px.
  Vec2 origin() const;

  /// What labels must keep clear of in the picture last drawn.
  Clearance& clearance();

 private:
  struct Layers;
  std::unique_ptr<Layers> layers_;
};

}  // namespace qs::render
