#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "quarterstitch/physics/body.hpp"
#include "quarterstitch/world/events.hpp"
#include "quarterstitch/world/geometry.hpp"
#include "quarterstitch/world/hit_box.hpp"
#include "quarterstitch/world/problem.hpp"

namespace qs::world {

// Each part declares its own data, which these then hold, so here they can only be named.
struct Plan;
class Room;
struct State;
class Digest;

/// Cells that a plan names for a part. They must be on the grid.
struct Placement {
  PartPlace place;
  Area area;
};

/// Where a part could hurt or move a runner that stands still.
struct Threat {
  Box box;
  Ticks period = 0;  ///< How long it may take to come round.
};

/// Something in a part that repeats.
struct Rhythm {
  double period = 0;  ///< seconds
  double steps = 0;   ///< How many steps that would matter to a runner it swings either side of its middle.
};

/// What can unravel the runner.
struct Harm {
  std::string_view name;   ///< For scripts: "moth".
  std::string_view words;  ///< For a sentence: "a moth".

  friend bool operator==(const Harm&, const Harm&) = default;
};

/// One thing in a room that an author could take out: a moth, say, or a row of needles.
struct Piece {
  std::string_view type;      ///< As a file's `parts` or `tile_kinds` names it.
  Cell cell;                  ///< Where it starts, or its top left.
  std::vector<Area> areas{};  ///< Where it acts, or where it starts if it is loose.
  bool is_sharp = false;
  Vec2 points{};  ///< Of needles.
};

/// Takes down a state roughly, so that a search can treat those that are nearly alike as one.
class Sketch {
 public:
  static constexpr Ticks timer_step = 16;  ///< The finest that timers are worth telling apart.

  virtual void add(std::int64_t number) = 0;
  virtual void add(const physics::Body& body) = 0;

 protected:
  ~Sketch() = default;
};

/// The rules of one kind of part. It has no data, and overrides only what applies to it.
class Part {
 public:
  /// How many a plan has. A room with none never calls on it.
  virtual int count(const Plan& plan) const = 0;

  /// Puts it as it is when the room begins. Only the first call for a state may allocate.
  virtual void reset(const Room& /*room*/, State& /*state*/) const {}

  /// One tick, after the runner has moved.
  virtual void advance(const Room& /*room*/, State& /*state*/, Events& /*events*/) const {}

  virtual bool hurts(const Room& /*room*/, const State& /*state*/, const Box& /*box*/) const { return false; }

  /// For one that `hurts`.
  virtual Harm harm() const { return {}; }

  /// Adds all of its state. While that is as in a new `State`, a part that is not in `first_hashed` must add nothing.
  virtual void hash(const State& /*state*/, Digest& /*digest*/) const {}

  /// Adds all of its data that affects play. Unpack each struct whole, so that a new field cannot be forgotten.
  virtual void fingerprint(const Plan& /*plan*/, Digest& /*digest*/) const {}

  /// For the inspector. Those that lie outside `view` may be left out.
  virtual void add_hit_boxes(const Room& /*room*/, const State& /*state*/, const Box& /*view*/,
                             std::vector<HitBox>& /*boxes*/) const {}

  // For `check`.

  virtual std::vector<Placement> placements(const Plan& /*plan*/) const { return {}; }
  virtual std::vector<Problem> warnings(const Plan& /*plan*/) const { return {}; }
  virtual std::vector<Threat> threats(const Room& /*room*/) const { return {}; }

  /// What each one adds to a tick, where the runner costs 20.
  virtual int cost() const { return 2; }

  // For the solver.

  virtual void sketch(const State& /*state*/, Sketch& /*sketch*/) const {}
  virtual std::vector<Rhythm> rhythms(const Plan& /*plan*/) const { return {}; }

  /// The time that its rhythms keep.
  virtual Ticks clock(const State& state) const;

  /// For one that keeps time and only ever hurts: takes them all out, which can only make the room easier.
  virtual void take_out(Plan& /*plan*/) const {}

  // For `review`, of one that is listed in a plan and has a say in play.

  virtual std::vector<Piece> pieces(const Plan& /*plan*/) const { return {}; }
  virtual void remove_piece(Plan& /*plan*/, int /*index*/) const {}

 protected:
  ~Part() = default;
};

}  // namespace qs::world
