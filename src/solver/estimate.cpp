#include "estimate.hpp"

#include <algorithm>
#include <limits>

#include "mix.hpp"

namespace qs::solver {
namespace {

using world::Tile;

constexpr float far = std::numeric_limits<float>::max();
constexpr std::size_t most_ordered_buttons = 12;  // The table of best orders doubles with each.
constexpr std::size_t most_guided = 32;           // Pads, and spools: each costs a distance field.
constexpr std::size_t most_cached_trees = 1 << 18;

constexpr float tiles_per_second = 9;  // A `parabola` run. A slower feel falls no slower.

// In tiles.
constexpr float button_reward = 2;
constexpr float spool_reward = 6;
constexpr float spool_pull = 0.5;
constexpr float pad_reward = 6;
constexpr float weight_tile_cost = 1.5;

}  // namespace

Estimate::Estimate(const world::Room& room, Budget& budget) : room_(room), wants_thimble_(budget.wants_thimble()) {
  for (int i = 0; i < std::ssize(room.pickups()); ++i) {
    const auto [cell, tile] = room.pickups()[i];
    if (budget.is_spent()) return;
    if (tile == Tile::button) buttons_.push_back({i, cell, {room, cell}});
    if (tile == Tile::pad && pads_.size() < most_guided) pads_.push_back({i, cell, {room, cell}});
    if (tile == Tile::spool && room.plan().turns && spools_.size() < most_guided)
      spools_.push_back({i, cell, {room, cell}});
  }

  if (wants_thimble_) buttons_.push_back({{}, room.thimble().value(), {room, room.thimble().value()}});
  const int stops = static_cast<int>(room.plan().track.stops.size());
  for (int rest = 0; rest <= stops; ++rest) {
    if (budget.is_spent()) return;
    zipper_rests_.emplace_back(room, zipper_rest(room, rest));
  }
  along_track_.resize(stops + 1);
  for (int rest = stops - 1; rest >= 0; --rest) {
    const Spot here(room, centre_of(zipper_rest(room, rest)));
    along_track_[rest] = along_track_[rest + 1] + zipper_rests_[rest + 1].from(here);
  }
  if (buttons_.size() <= most_ordered_buttons) best_orders_.assign(buttons_.size() << buttons_.size(), -1);
}

std::optional<float> Estimate::operator()(const world::State& state) {
  const Spot runner(room_, state.runner.position);
  if (only_target_) return only_target_->from(runner) / tiles_per_second;
  const std::optional<float> pads = to_pads(state);
  if (!pads) return std::nullopt;
  const int rest = state.zipper.stops_reached + (state.zipper.running_for > 0 ? 1 : 0);
  const int buttons_left = room_.button_count() - state.haul.buttons + (wants_thimble_ && !state.has_thimble() ? 1 : 0);
  float tiles = *pads + along_track_[rest] + button_reward * static_cast<float>(buttons_left);
  tiles += buttons_left > 0 ? through_buttons(state, runner) : zipper_rests_[rest].from(runner);
  tiles += to_spools(state, runner);

  return tiles / tiles_per_second;
}

float Estimate::through_buttons(const world::State& state, const Spot& runner) {
  const bool ordered = !best_orders_.empty();
  unsigned left = 0;
  for (std::size_t i = 0; ordered && i < buttons_.size(); ++i) {
    if (buttons_[i].is_waiting(state)) left |= 1U << i;
  }
  float least = far;
  for (int i = 0; i < std::ssize(buttons_); ++i) {
    if (!buttons_[i].is_waiting(state)) continue;
    least = std::min(least, buttons_[i].field.from(runner) + (ordered ? best_order(left & ~(1U << i), i) : 0));
  }
  return ordered ? least : least + spanning_tree(state);
}

float Estimate::best_order(unsigned left, int from) {
  const world::Cell cell = buttons_[from].cell;
  if (left == 0) return zipper_rests_.front().from(cell);
  float& least = best_orders_[left * buttons_.size() + from];
  if (least >= 0) return least;
  least = far;
  for (int next = 0; next < std::ssize(buttons_); ++next) {
    const unsigned bit = 1U << next;
    if ((left & bit) != 0) least = std::min(least, buttons_[next].field.from(cell) + best_order(left & ~bit, next));
  }
  return least;
}

/// The length of the shortest tree that joins the zipper and the buttons left.
float Estimate::spanning_tree(const world::State& state) {
  std::uint64_t key = 0;
  for (const Target& button : buttons_) key = mix(key, button.is_waiting(state) ? 1 : 0);
  if (const auto known = trees_.find(key); known != trees_.end()) return known->second;

  std::vector<std::pair<float, const Target*>> outside;
  for (const Target& button : buttons_) {
    if (!button.is_waiting(state)) continue;
    outside.emplace_back(zipper_rests_.front().from(button.cell), &button);
  }
  float length = 0;
  while (!outside.empty()) {
    std::iter_swap(std::min_element(outside.begin(), outside.end()), outside.end() - 1);
    const auto [gap, joined] = outside.back();
    outside.pop_back();
    length += gap;
    for (auto& [distance, button] : outside) distance = std::min(distance, joined->field.from(button->cell));
  }
  if (trees_.size() >= most_cached_trees) trees_.clear();
  return trees_[key] = length;
}

/// A runner with no turn left is drawn to the nearest.
float Estimate::to_spools(const world::State& state, const Spot& runner) const {
  float tiles = 0;
  float nearest = far;
  for (const Target& spool : spools_) {
    if (!spool.is_waiting(state)) continue;
    tiles += spool_reward;
    nearest = std::min(nearest, spool.field.from(runner));
  }
  return tiles + (state.turns_left == 0 && nearest != far ? spool_pull * nearest : 0);
}

std::optional<float> Estimate::to_pads(const world::State& state) const {
  float tiles = pad_reward * static_cast<float>(room_.pad_count() - state.haul.pads);
  for (const Target& pad : pads_) {
    if (!pad.is_waiting(state)) continue;
    float nearest = far;
    for (const world::LooseBody& body : state.bodies) {
      if (body.is_weight && !body.gone) nearest = std::min(nearest, pad.field.from(Spot(room_, body.position)));
    }
    if (nearest == far) return std::nullopt;
    tiles += weight_tile_cost * nearest;
  }
  return tiles;
}

}  // namespace qs::solver
