#pragma once

#include <deque>

#include "quarterstitch/world/route.hpp"
#include "runs.hpp"

namespace qs::solver {

using NodeId = std::uint32_t;

/// The moves that a search has tried. A node holds no state, only how to get there from its parent: states are kept
/// in a cache of fixed size, and played again when they have dropped out of it.
class Tree {
 public:
  static constexpr NodeId root = 0;

  Tree(const world::Room& room, const world::State& from, Pace pace, Budget& budget);

  NodeId add(NodeId parent, Move move);
  std::size_t size() const { return nodes_.size(); }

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

  const world::Room& room_;
  Budget& budget_;
  Pace pace_;
  std::deque<Node> nodes_{Node{}};
  std::deque<Cached> cache_;  ///< The root's runs, then a ring.
  std::size_t cache_slots_;
  std::size_t last_slot_ = 0;
  std::vector<NodeId> path_;
};

}  // namespace qs::solver
