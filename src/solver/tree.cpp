#include "tree.hpp"

#include <algorithm>
#include <array>

#include "mix.hpp"
#include "quarterstitch/solver/slack.hpp"

namespace qs::solver {
namespace {

using world::Key;
using world::Ticks;

constexpr std::size_t cache_bytes = std::size_t{256} << 20;
constexpr Ticks turn_tap = physics::to_ticks(0.06);  // Long enough that jitter cannot swap its press and release.

// Wider than the even spread that slack is scored with, since a search favours routes that were lucky in its sample.
constexpr std::array<Ticks, 8> jitters{-max_jitter, -max_jitter, -2, -1, 1, 2, max_jitter, max_jitter};

std::size_t bytes_of(const world::State& state) {
  constexpr std::size_t heap_overhead = 128;
  return sizeof state + heap_overhead + state.pickups.size() + state.bank.brought.size() * sizeof(int) +
         (state.patches.size() + state.popups.size()) * sizeof(world::Fuse) +
         state.bodies.size() * sizeof(world::LooseBody);
}

}  // namespace

world::Events play(const world::Room& room, world::State& state, Move move, Budget& budget, Ticks from) {
  const world::Keys released = move.keys.without({Key::turn});
  world::Events events;
  for (Ticks tick = from; tick < move.ticks && state.phase == world::Phase::playing; ++tick) {
    budget.count_tick();
    events = events | step(room, state, tick < turn_tap ? move.keys : released);
  }
  return events;
}

Tree::Tree(const world::Room& room, int jittered_copies, Budget& budget)
    : room_(room), budget_(budget), lead_(jittered_copies > 0 ? max_jitter : 0) {
  const Runs first(1 + jittered_copies, begin(room));
  cache_.push_back({root, first});
  cache_slots_ = std::max<std::size_t>(3, cache_bytes / (sizeof(Cached) + first.size() * bytes_of(first.front())));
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
    advance(cached.runs, *next);
  }
  return cache_[nodes_[id].slot].runs;
}

void Tree::advance(Runs& runs, NodeId id) const {
  const Move move = nodes_[id].move;
  for (std::size_t copy = 0; copy < runs.size(); ++copy) {
    world::State& state = runs[copy];
    const Ticks delay = lead_ + (copy == 0 ? 0 : jitters[mix(0, id, static_cast<int>(copy), 0) % jitters.size()]);
    play(room_, state, {state.held, delay}, budget_);
    play(room_, state, {move.keys, move.ticks - delay}, budget_);
  }
}

world::Route Tree::route_to(NodeId id) const {
  std::vector<Move> moves;
  for (; id != root; id = nodes_[id].parent) moves.push_back(nodes_[id].move);
  world::Route route;
  Ticks tick = lead_;
  for (auto move = moves.rbegin(); move != moves.rend(); ++move) {
    record(route, tick, move->keys);
    if (move->keys.has(Key::turn)) record(route, tick + turn_tap, move->keys.without({Key::turn}));
    tick += move->ticks;
  }
  return route;
}

}  // namespace qs::solver
