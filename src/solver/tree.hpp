#pragma once

#include <deque>

#include "budget.hpp"
#include "quarterstitch/world/route.hpp"
#include "quarterstitch/world/step.hpp"

namespace qs::solver {

/// Keys held for a while. Turn is only tapped, at the start.
struct Move {
  world::Keys keys;
  world::Ticks ticks = 0;
};

/// Plays ticks `from` to `move.ticks` of a move, stopping early if the runner clears or unravels.
world::Events play(const world::Room& room, world::State& state, Move move, Budget& budget, world::Ticks from = 0);

/// One true run first, then any copies of it whose key changes come a little early or late.
using Runs = std::vector<world::State>;

using NodeId = std::uint32_t;

/// The moves that a search has tried. A node holds no state, only how to get there from its parent: states are kept
/// in a cache of fixed size, and played again when they have dropped out of it.
class Tree {
 public:
  static constexpr NodeId root = 0;

  Tree(const world::Room& room, int jittered_copies, Budget& budget);

  NodeId add(NodeId parent, Move move);
  std::size_t size() const { return nodes_.size(); }
  world::Ticks lead() const { return lead_; }

  /// Good until the next call.
  const Runs& runs_at(NodeId id);

  world::Route route_to(NodeId id) const;

 private:
  struct Node {
    NodeId parent = root;
    Move move;
    std::uint32_t slot = 0;  ///< Where in the cache its runs last were.
  };

  struct Cached {
    NodeId owner = root;
    Runs runs;
  };

  bool is_cached(NodeId id) const;
  void advance(Runs& runs, NodeId id) const;

  const world::Room& room_;
  Budget& budget_;
  world::Ticks lead_;  ///< Keys change this long after a node's time, so that a copy's may come early.
  std::deque<Node> nodes_{Node{}};
  std::deque<Cached> cache_;  ///< The root's runs, then a ring.
  std::size_t cache_slots_;
  std::size_t last_slot_ = 0;
  std::vector<NodeId> path_;
};

}  // namespace qs::solver
