#include "tree.hpp"

#include <algorithm>

namespace qs::solver {
namespace {

using world::Key;
using world::Ticks;

constexpr std::size_t cache_bytes = std::size_t{256} << 20;
constexpr std::size_t usual_wary_copies = 8;

std::size_t bytes_of(const world::State& state) {
  constexpr std::size_t heap_overhead = 128;
  return sizeof state + heap_overhead + state.pickups.size() + state.bank.brought.size() * sizeof(int) +
         (state.patches.size() + state.popups.size()) * sizeof(world::Fuse) +
         state.bodies.size() * sizeof(world::LooseBody);
}

}  // namespace

Tree::Tree(const world::Room& room, const world::State& from, Pace pace, Budget& budget)
    : room_(room), budget_(budget), pace_(pace) {
  cache_.push_back({root, first_runs(from, pace)});
  const std::size_t copies = pace == Pace::wary ? usual_wary_copies : cache_.front().runs.copies.size();
  cache_slots_ = std::max<std::size_t>(3, cache_bytes / ((1 + copies) * bytes_of(from)));
}

NodeId Tree::add(NodeId parent, Move move) {
  nodes_.push_back({parent, move});
  return static_cast<NodeId>(nodes_.size() - 1);
}

bool Tree::is_cached(NodeId id) const { return cache_[nodes_[id].slot].owner == id; }

const Runs& Tree::runs_at(NodeId id) {
  path_.clear();
  NodeId known = id;
  for (; !is_cached(known); known = nodes_[known].parent) path_.push_back(known);

  for (auto next = path_.rbegin(); next != path_.rend(); known = *next++) {
    last_slot_ = last_slot_ % (cache_slots_ - 1) + 1;
    if (last_slot_ == cache_.size()) cache_.emplace_back();
    Cached& cached = cache_[last_slot_];
    cached.runs = cache_[nodes_[known].slot].runs;
    cached.owner = *next;
    nodes_[*next].slot = static_cast<std::uint32_t>(last_slot_);
    advance(room_, cached.runs, nodes_[*next].move, pace_, *next, budget_);
  }
  return cache_[nodes_[id].slot].runs;
}

world::Route Tree::route_to(NodeId id) const {
  std::vector<Move> moves;
  for (; id != root; id = nodes_[id].parent) moves.push_back(nodes_[id].move);
  world::Route route;
  const world::State& from = cache_.front().runs.run;
  record(route, from.clock, from.held);
  Ticks tick = from.clock + lead_of(pace_);
  for (auto move = moves.rbegin(); move != moves.rend(); ++move) {
    record(route, tick, move->keys);
    if (move->keys.has(Key::turn)) record(route, tick + turn_tap, move->keys.without({Key::turn}));
    tick += move->ticks;
  }
  return route;
}

}  // namespace qs::solver
