#include "changes.hpp"

#include <algorithm>
#include <cmath>

#include "quarterstitch/world/parts/seam.hpp"

namespace qs::render {
namespace {

using physics::Cell;
using world::Event;

constexpr double memory = 1;  // seconds: longer than any transition

double progress_since(std::optional<double> start, double now, double duration) {
  return start ? std::clamp((now - *start) / duration, 0.0, 1.0) : 1;
}

/// Whether the runner has just left a seam that it was holding open.
bool closes_a_seam(const world::Room& room, const world::State& before, const world::State& after) {
  bool closes = false;
  for_each_cell(physics::body_box(before.runner.position), [&](Cell cell) {
    if (is_seam(room.tile(cell)) && is_seam_solid(room, after, cell)) closes = true;
  });
  return closes;
}

}  // namespace

void Changes::on_tick(const world::Room& room, const world::State& before, const world::State& after,
                      world::Events events, double now) {
  std::erase_if(recent_, [&](const Change& change) { return now - change.at > memory; });
  const auto note = [&](Cell cell) { recent_.push_back({cell, now, after.runner.gravity}); };

  if (events.has(Event::zipper_open)) note(room.zipper());
  if (events.has(Event::patch_gone)) {
    for (const Cell cell : room.patches()) {
      const int index = room.index_at(cell);
      if (is_patch_gone(room, after, index) && !is_patch_gone(room, before, index)) note(cell);
    }
  }
  if (events.has(Event::pad) || events.has(Event::spool)) {
    for (const world::Pickup& pickup : room.pickups()) {
      const int index = room.index_at(pickup.cell);
      const bool was_waiting = before.pickups[index] == world::PickupState::waiting;
      if (was_waiting && after.pickups[index] != world::PickupState::waiting) note(pickup.cell);
    }
  }
  if (events.has(Event::thimble)) note(room.thimble().value());
  if (events.has(Event::bank) && after.bank.flower) note(room.flowers()[*after.bank.flower]);
  if (meets_shut_zipper(room, before, after)) rattled_at_ = now;
  if (events.has(Event::zipper_open)) rattled_at_.reset();
  if (events.has(Event::gate_open)) gates_opened_at_ = now;
  if (before.runner.gravity != after.runner.gravity || closes_a_seam(room, before, after)) {
    seams_changed_at_ = now;
    before_seams_changed_ = before;
  }
}

const Changes::Change* Changes::of(Cell cell) const {
  const auto found = std::find_if(recent_.rbegin(), recent_.rend(), [&](const Change& it) { return it.cell == cell; });
  return found == recent_.rend() ? nullptr : &*found;
}

double Changes::progress(Cell cell, double now, double duration) const {
  const Change* const change = of(cell);
  return change == nullptr ? 1 : progress_since(change->at, now, duration);
}

std::optional<double> Changes::since_rattle(double now) const {
  return rattled_at_ && now - *rattled_at_ < answer_seconds ? std::optional(now - *rattled_at_) : std::nullopt;
}

double Changes::gate_progress(double now, double duration) const {
  return progress_since(gates_opened_at_, now, duration);
}

double Changes::seam_solidity(const world::Room& room, const world::State& state, Cell cell, double now,
                              double duration) const {
  const auto solidity_in = [&](const world::State& when) { return is_seam_solid(room, when, cell) ? 1.0 : 0.0; };
  const double share = progress_since(seams_changed_at_, now, duration);
  return share < 1 ? std::lerp(solidity_in(before_seams_changed_), solidity_in(state), share) : solidity_in(state);
}

}  // namespace qs::render
